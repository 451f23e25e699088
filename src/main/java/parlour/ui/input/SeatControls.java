package parlour.ui.input;

import parlour.core.Seat;

/**
 * Takes what a person does in their seat, whether it came from a keyboard, a mouse or anything else.
 *
 * @param <A> the game's named actions
 */
public interface SeatControls<A extends Enum<A>> {
    /** {@code amount} is 1 for a press and 0 for letting go. An analogue source may give anything between. */
    void act(Seat seat, A action, double amount);
}
