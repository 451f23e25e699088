package parlour.core;

import java.util.List;
import java.util.Optional;

/**
 * The rules of one game, and how its matches are written down.
 *
 * @param <S> the setup: a record of everything chosen before play, stored as JSON under its component names
 * @param <I> one input
 * @param <E> the engine
 */
public interface Game<S, I, E extends Engine<I>> {
    /** The name in commands, stored data and package names. It never changes. */
    String id();

    /** Raised whenever the same setup, seed and inputs could play out differently. */
    int rulesVersion();

    /** The game as it was under a stored match's rules. A game that raises its version overrides this. */
    default Optional<Game<S, I, E>> underRules(int version) {
        return version == rulesVersion() ? Optional.of(this) : Optional.empty();
    }

    Class<S> setupType();

    Lineup lineup(S setup);

    E start(S setup, long seed);

    /** The same choices for a match on another seed. A game whose setup is made from its seed overrides this. */
    default S reseeded(S setup, long seed) {
        return setup;
    }

    /** The facts that each round carries, in order. They are stored by position, so new ones go at the end. */
    List<Detail> details();

    /** An input as one line of text, the same in every locale. */
    String encode(I input);

    /** Reverses {@link #encode}, throwing {@link IllegalArgumentException} for any other text. */
    I decode(String text);

    /** How many inputs may wait unsaved inside a round. */
    default int inputsPerSave() {
        return 1;
    }
}
