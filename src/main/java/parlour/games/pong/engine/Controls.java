package parlour.games.pong.engine;

import parlour.core.Seat;

/** One tick's input: how both bats are steered. */
public record Controls(Steer a, Steer b) {
    public static final Controls STILL = new Controls(Steer.STILL, Steer.STILL);

    public Steer of(Seat seat) {
        return seat.pick(a, b);
    }
}
