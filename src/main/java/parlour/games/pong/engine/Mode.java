package parlour.games.pong.engine;

/** The three ways to play. */
public enum Mode {
    ARCADE("arcade"),
    TUNNEL("3d"),
    CLASSIC("classic");

    private final String id;

    Mode(String id) {
        this.id = id;
    }

    /** Its name in commands and stored data. */
    public String id() {
        return id;
    }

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
