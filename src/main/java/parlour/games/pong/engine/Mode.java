package parlour.games.pong.engine;

/** The three ways to play. */
public enum Mode {
    ARCADE,
    TUNNEL,
    CLASSIC;

    /** Today's numbers, for a new match. */
    public Tuning tuning() {
        return switch (this) {
            case ARCADE -> Tuning.ARCADE;
            case TUNNEL -> Tuning.TUNNEL;
            case CLASSIC -> Tuning.CLASSIC;
        };
    }

    /** The direction that left and right steer in. */
    public Dim sideways() {
        return this == TUNNEL ? Dim.Z : Dim.X;
    }
}
