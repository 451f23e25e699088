package parlour.core;

import java.util.Optional;
import java.util.function.Consumer;

/** One match's state under its rules. The same setup, seed and inputs always give the same state and events. */
public interface Engine<I> {
    /** Why the input cannot be played now, or empty if it can. Asked only while there is no outcome. */
    Optional<String> refusal(I input);

    /** Plays an input that was not refused, and reports what happened. */
    void apply(I input, Consumer<Event> events);

    Score score();

    /** Empty until the rules themselves end the match. */
    Optional<Outcome> outcome();

    /** Whether the match runs until the players end it. */
    boolean endless();

    /** A digest of the state, which shows whether a replay arrived where the match did. */
    long checksum();
}
