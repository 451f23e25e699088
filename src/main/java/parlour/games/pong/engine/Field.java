package parlour.games.pong.engine;

/** The measures that every mode shares. */
public final class Field {
    /** Positions and speeds count thousandths of a court unit. */
    public static final int UNIT = 1_000;

    public static final int TICKS_PER_SECOND = 100;
    public static final int WIDTH = 640 * UNIT;
    public static final int HEIGHT = 430 * UNIT;

    private Field() {}
}
