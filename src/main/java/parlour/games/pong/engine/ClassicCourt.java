package parlour.games.pong.engine;

import static parlour.games.pong.engine.Dim.X;
import static parlour.games.pong.engine.Dim.Y;
import static parlour.games.pong.engine.Field.UNIT;

import java.util.List;
import parlour.core.Rng;
import parlour.core.Seat;

/** The classic rules, to the letter: whole steps, and checks only after the ball has moved. */
final class ClassicCourt implements Court {
    private static final int STARTING_TOP = 237 * UNIT;
    private static final int SERVING_HEIGHT = 250 * UNIT;
    private static final List<Integer> REBOUNDS = List.of(0, 0, UNIT, -UNIT);

    private final Rng rng;
    private final Bat a;
    private final Bat b;
    private Ball ball;

    ClassicCourt(Rng rng) {
        this.rng = rng;
        a = new Bat(Seat.ONE, Tuning.CLASSIC);
        b = new Bat(Seat.TWO, Tuning.CLASSIC);
        ball = serve();
    }

    private ClassicCourt(ClassicCourt other, Rng rng) {
        this.rng = rng;
        a = new Bat(other.a);
        b = new Bat(other.b);
        ball = new Ball(other.ball);
    }

    @Override
    public Court copy(Rng copied) {
        return new ClassicCourt(this, copied);
    }

    @Override
    public void tick(Controls controls, Umpire umpire) {
        move(a, controls.a());
        move(b, controls.b());
        boolean wasInWall = inWall();
        ball.settle();
        ball.place(X, ball.at(X) + ball.speed(X));
        ball.place(Y, ball.at(Y) + ball.speed(Y));
        if (inWall()) {
            ball.rebound(Y);
            // A ball returned into a wall skims along it, reversing at every tick: that is one bounce.
            if (!wasInWall) {
                umpire.saw(new PongEvent.Bounce(ball));
            }
        }
        if (ball.at(X) - ball.half(X) <= a.at(X)) {
            meet(a, umpire);
        } else if (ball.at(X) + ball.half(X) > b.at(X)) {
            meet(b, umpire);
        }
    }

    @Override
    public Bat bat(Seat seat) {
        return seat.pick(a, b);
    }

    @Override
    public List<Ball> balls() {
        return List.of(ball);
    }

    private boolean inWall() {
        return ball.at(Y) - ball.half(Y) < 0 || ball.at(Y) + ball.half(Y) > Field.HEIGHT;
    }

    private void meet(Bat bat, Umpire umpire) {
        if (Math.abs(ball.at(Y) - bat.at(Y)) < bat.half(Y)) {
            ball.rebound(X);
            ball.setSpeed(Y, rng.pick(REBOUNDS));
            ball.countHit();
            umpire.saw(new PongEvent.Hit(bat.seat(), ball));
        } else {
            umpire.point(bat.seat().other(), ball);
            ball = serve();
        }
    }

    private Ball serve() {
        for (Bat bat : List.of(a, b)) {
            bat.place(Y, STARTING_TOP + bat.half(Y));
            bat.setSpeed(Y, 0);
            bat.settle();
        }
        Ball served = new Ball(Tuning.CLASSIC, 0);
        served.place(Y, SERVING_HEIGHT);
        served.settle();
        served.setSpeed(X, -Field.forward(rng.seat()) * Tuning.CLASSIC.serveSpeed());
        return served;
    }

    private static void move(Bat bat, Steer steer) {
        bat.settle();
        bat.setSpeed(Y, bat.withinWalls(Y, steer.y()));
        bat.place(Y, bat.at(Y) + bat.speed(Y));
    }
}
