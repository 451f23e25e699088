package parlour.games.pong.engine;

import parlour.core.Seat;

/** A bat. Its speed is that of its last swing, which a wall shortens and a ball does not. */
public final class Bat extends Body {
    private final Seat seat;

    Bat(Seat seat, Tuning tuning) {
        super(tuning.batThickness() / 2, tuning.batHeight() / 2, tuning.batWidth() / 2);
        this.seat = seat;
        place(Dim.X, Field.line(seat));
        settle();
    }

    Bat(Bat other) {
        super(other);
        seat = other.seat;
    }

    public Seat seat() {
        return seat;
    }
}
