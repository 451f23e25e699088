package parlour.games.pong.engine;

import parlour.core.Count;

/** Help for the weaker of two players: a longer bat, and a ball that comes toward them more slowly. */
public record Handicap(int level) {
    public static final Count LEVELS = new Count("bad.handicap", 0, 3);

    public Handicap {
        LEVELS.checked(level);
    }

    /** In thousandths. */
    int batShare() {
        return Ball.WHOLE + 350 * level;
    }

    int speedShare() {
        return Ball.WHOLE - 130 * level;
    }
}
