package parlour.games.pong.engine;

import java.util.Objects;
import parlour.core.BadInput;
import parlour.core.Count;
import parlour.core.Seat;

/**
 * What kind of Pong is played.
 *
 * @param firstTo the score that wins with a lead of two, or {@link #ENDLESS}; in Survival, the returns that make a run
 *     a win
 * @param handicapA the level of bat A's {@link Handicap}, or 0 for none
 */
public record PongSetup(
        Mode mode,
        int balls,
        boolean freeBats,
        int firstTo,
        Tuning tuning,
        boolean powerUps,
        int handicapA,
        int handicapB) {
    public static final int ENDLESS = 0;
    public static final int USUAL_TARGET = 11;
    public static final int SURVIVAL_GOAL = 30;
    public static final int LIVES = 3;
    public static final Count BALLS = new Count("bad.balls", 1, 5);

    public PongSetup {
        Objects.requireNonNull(mode);
        Objects.requireNonNull(tuning);
        BALLS.checked(balls);
        if (firstTo != ENDLESS || mode == Mode.SURVIVAL) {
            Count.TARGET.checked(firstTo);
        }
        if (mode != Mode.ARCADE && (balls > 1 || freeBats || powerUps)) {
            throw new BadInput(powerUps ? "bad.arcadePowerUps" : "bad.arcadeOnly");
        }
        if (Handicap.LEVELS.checked(handicapA) + Handicap.LEVELS.checked(handicapB) > 0 && !mode.takesHandicaps()) {
            throw new BadInput("bad.noHandicap");
        }
        if (mode == Mode.CLASSIC && !tuning.equals(Tuning.CLASSIC)) {
            throw new IllegalArgumentException("Classic cannot be tuned");
        }
    }

    /** A mode with one ball, fixed bats, nothing added and today's tuning. */
    public static PongSetup plain(Mode mode, int firstTo) {
        return new PongSetup(mode, 1, false, firstTo, mode.tuning(), false, 0, 0);
    }

    public PongSetup withArcadeOptions(int ballCount, boolean free, boolean withPowerUps) {
        return new PongSetup(mode, ballCount, free, firstTo, tuning, withPowerUps, handicapA, handicapB);
    }

    public PongSetup withHandicaps(int a, int b) {
        return new PongSetup(mode, balls, freeBats, firstTo, tuning, powerUps, a, b);
    }

    public Handicap handicap(Seat seat) {
        return new Handicap(seat.pick(handicapA, handicapB));
    }

    /** The fastest that a bat may be steered each way, the same for a person and the computer. */
    public Steer limit() {
        return new Steer(freeBats || mode == Mode.TUNNEL ? tuning.sideSpeed() : 0, tuning.batSpeed());
    }
}
