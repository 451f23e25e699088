package parlour.games.pong.engine;

import java.util.Objects;
import parlour.core.BadInput;
import parlour.core.Count;

/**
 * What kind of Pong is played.
 *
 * @param firstTo the score that wins with a lead of two, or {@link #ENDLESS}
 */
public record PongSetup(Mode mode, int balls, boolean freeBats, int firstTo, Tuning tuning) {
    public static final int ENDLESS = 0;
    public static final int USUAL_TARGET = 11;
    public static final Count BALLS = new Count("bad.balls", 1, 5);

    public PongSetup {

        Objects.requireNonNull(mode);
        Objects.requireNonNull(tuning);
        BALLS.checked(balls);
        if (firstTo != ENDLESS) {
            Count.TARGET.checked(firstTo);
        }
        if (mode != Mode.ARCADE && (balls > 1 || freeBats)) {
            throw new BadInput("bad.arcadeOnly");
        }
        if (mode == Mode.CLASSIC && !tuning.equals(Tuning.CLASSIC)) {
            throw new IllegalArgumentException("Classic cannot be tuned");
        }
    }

    /** A mode with one ball, fixed bats and today's tuning. */
    public static PongSetup plain(Mode mode, int firstTo) {
        return new PongSetup(mode, 1, false, firstTo, mode.tuning());
    }

    /** The fastest that a bat may be steered each way, the same for a person and the computer. */
    public Steer limit() {
        return new Steer(freeBats || mode == Mode.TUNNEL ? tuning.sideSpeed() : 0, tuning.batSpeed());
    }
}
