package parlour.games.rps.engine;

/** One side's throw. The computer's comes first and lies face down, so it cannot depend on the person's. */
public record Move(Side side, Throw shape) {
    /** Who throws. */
    public enum Side {
        COMPUTER,
        HUMAN
    }

    public static Move computer(Throw shape) {
        return new Move(Side.COMPUTER, shape);
    }

    public static Move human(Throw shape) {
        return new Move(Side.HUMAN, shape);
    }
}
