package parlour.games.pong.engine;

import parlour.core.Rng;

/** Setups and situations for tests. */
final class Courts {
    private Courts() {}

    static PongSetup any(Rng rng, Mode mode, int firstTo) {
        boolean arcade = mode == Mode.ARCADE;
        PongSetup setup = PongSetup.plain(mode, mode == Mode.SURVIVAL ? firstTo + 1 : firstTo)
                .withArcadeOptions(
                        arcade ? rng.between(1, 5) : 1, arcade && rng.below(2) == 0, arcade && rng.below(2) == 0);
        return mode.takesHandicaps() && rng.below(2) == 0 ? setup.withHandicaps(rng.below(4), rng.below(4)) : setup;
    }

    /** The same match with a ball that always flies at this many thousandths of a unit a tick. */
    static PongSetup atSpeed(PongSetup setup, int speed) {
        Tuning usual = setup.tuning();
        return new PongSetup(
                setup.mode(),
                setup.balls(),
                setup.freeBats(),
                setup.firstTo(),
                new Tuning(
                        usual.batThickness(),
                        usual.batHeight(),
                        usual.batWidth(),
                        usual.batSpeed(),
                        usual.sideSpeed(),
                        usual.ballRadius(),
                        speed,
                        0,
                        speed,
                        usual.edgeSlope(),
                        usual.spin(),
                        5),
                setup.powerUps(),
                setup.handicapA(),
                setup.handicapB());
    }

    /** Puts a ball in play at a place, in court units, heading left or right with a slope in thousandths. */
    static Ball put(Ball ball, double x, double y, int direction, int slope) {
        while (ball.waiting() > 0) {
            ball.countDown();
        }
        ball.place(Dim.X, (int) (x * Field.UNIT));
        ball.place(Dim.Y, (int) (y * Field.UNIT));
        ball.launch(ball.pace(), direction, slope, 0);
        return ball;
    }
}
