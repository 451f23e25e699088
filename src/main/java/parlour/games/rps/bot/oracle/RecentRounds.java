package parlour.games.rps.bot.oracle;

import parlour.games.rps.bot.Anchor;
import parlour.games.rps.bot.Cue;
import parlour.games.rps.engine.RpsInput;

/** The last sixteen rounds, at two bits a throw with the latest lowest. */
final class RecentRounds {
    static final int DEPTH = 16;

    private int theirs;
    private int own;
    private int known;

    /** How many steps up the circle lead from one throw to another. */
    static int steps(int from, int to) {
        return (to - from + 3) % 3;
    }

    /** 1, 0 or -1, for the first throw against the second. */
    static int score(int shape, int against) {
        return (shape - against + 4) % 3 - 1;
    }

    void add(int ownThrow, int theirThrow) {
        own = (own << 2) | ownThrow;
        theirs = (theirs << 2) | theirThrow;
        known = Math.min(DEPTH, known + 1);
    }

    int known() {
        return known;
    }

    /** The last round is 0 ago. */
    int read(Cue cue, int ago) {
        return switch (cue) {
            case THEIR_THROW -> at(theirs, ago);
            case OWN_THROW -> at(own, ago);
            case RESULT -> steps(at(own, ago), at(theirs, ago));
            case THEIR_STEP -> steps(at(theirs, ago + 1), at(theirs, ago));
            case OWN_STEP -> steps(at(own, ago + 1), at(own, ago));
        };
    }

    int origin(Anchor anchor) {
        return switch (anchor) {
            case NONE -> 0;
            case THEIR_LAST -> at(theirs, 0);
            case OWN_LAST -> at(own, 0);
        };
    }

    /** One side's last throws as one number. */
    long run(RpsInput.Side side, int rounds) {
        return (side == RpsInput.Side.HUMAN ? theirs : own) & ((1L << (2 * rounds)) - 1);
    }

    private static int at(int throwsSoFar, int ago) {
        return (throwsSoFar >>> (2 * ago)) & 3;
    }
}
