package parlour.core;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One match's state under its rules. The same setup, seed and inputs always give the same state and events.
 *
 * @param <I> one seat's input
 * @param <E> the engine's own type
 */
public interface Engine<I, E extends Engine<I, E>> {
    /** The seats that act in the next step, in order: one where players take turns, and both in Pong. */
    List<Seat> toAct();

    /** Why a seat that is to act cannot play this input, or empty if it can. Asked only while there is no outcome. */
    Optional<String> refusal(Seat seat, I input);

    /** Plays one step, given an input that was not refused from each seat that is to act, and reports what happened. */
    void apply(List<I> inputs, Consumer<Event> events);

    Score score();

    /** Empty until the rules themselves end the match. */
    Optional<Outcome> outcome();

    /** Whether the match runs until the players end it. */
    boolean endless();

    /** A digest of the state, which shows whether a replay arrived where the match did. */
    long checksum();

    /** An engine that plays on exactly as this one would, and shares nothing that changes. */
    E copy();
}
