package parlour.games.pong.engine;

import parlour.core.Seat;

/** The measures that every mode shares. */
public final class Field {
    /** Positions and speeds count thousandths of a court unit. */
    public static final int UNIT = 1_000;

    public static final int TICKS_PER_SECOND = 100;
    public static final int WIDTH = 640 * UNIT;
    public static final int HEIGHT = 430 * UNIT;

    /** From side wall to side wall, in 3D. */
    public static final int BREADTH = 560 * UNIT;

    private Field() {}

    /** Where a seat's bat stands along the court, unless it is free to leave. */
    public static int line(Seat seat) {
        return seat == Seat.ONE ? 20 * UNIT : WIDTH - 20 * UNIT;
    }

    /** The sign of x's direction from this seat toward the other. */
    public static int forward(Seat seat) {
        return seat == Seat.ONE ? 1 : -1;
    }

    public static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}
