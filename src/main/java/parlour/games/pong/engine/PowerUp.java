package parlour.games.pong.engine;

/** What a ball can collect in Arcade, for whoever hit it last. */
public enum PowerUp {
    /** Lengthens their bat for a while. */
    LONG_BAT,
    /** Shortens the other's for a while. */
    SHORT_BAT,
    /** Adds a ball, until one is lost. */
    SPLIT,
    /** Bends the ball's path hard. */
    CURVE,
    /** Speeds the ball up until it is returned. */
    FAST,
    /** Returns the next ball that passes their bat. */
    WALL
}
