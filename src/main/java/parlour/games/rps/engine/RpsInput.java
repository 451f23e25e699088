package parlour.games.rps.engine;

/** One side's throw. The computer's comes first and lies face down, so it cannot depend on the person's. */
public record RpsInput(Side side, Throw shape) {
    /** Who throws. */
    public enum Side {
        COMPUTER,
        HUMAN
    }

    public static RpsInput computer(Throw shape) {
        return new RpsInput(Side.COMPUTER, shape);
    }

    public static RpsInput human(Throw shape) {
        return new RpsInput(Side.HUMAN, shape);
    }
}
