package parlour.core;

import java.util.Optional;

/** Chooses one seat's inputs: a computer player, a script, or a person's keys. */
public interface Agent<I> {
    /** Asked when the seat is to act. Empty if it has not chosen yet. */
    Optional<I> nextInput();
}
