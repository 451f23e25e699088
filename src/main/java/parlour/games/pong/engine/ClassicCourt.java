package parlour.games.pong.engine;

import static parlour.games.pong.engine.Field.UNIT;

import java.util.List;
import parlour.core.Checksum;
import parlour.core.Rng;
import parlour.core.Seat;

/** The classic rules, to the letter: whole steps, and checks only after the ball has moved. */
final class ClassicCourt implements Court {
    private static final int RADIUS = 3 * UNIT;
    private static final int HALF_BAT = 20 * UNIT;
    private static final int LINE_A = 20 * UNIT;
    private static final int LINE_B = 620 * UNIT;
    private static final int STARTING_TOP = 237 * UNIT;
    private static final List<Integer> REBOUNDS = List.of(0, 0, UNIT, -UNIT);

    private final Rng rng;
    private final Bat a = new Bat();
    private final Bat b = new Bat();
    private Ball ball;

    ClassicCourt(Rng rng) {
        this.rng = rng;
        a.x = LINE_A;
        b.x = LINE_B;
        ball = serve();
    }

    @Override
    public boolean allows(Steer steer) {
        return steer.x() == 0 && (steer.y() == 0 || Math.abs(steer.y()) == UNIT);
    }

    @Override
    public void tick(Controls controls, Umpire umpire) {
        move(a, controls.a());
        move(b, controls.b());
        ball.settle();
        boolean wasInWall = inWall();
        ball.x += ball.vx;
        ball.y += ball.vy;
        if (inWall()) {
            ball.vy = -ball.vy;
            // A ball returned into a wall skims along it, reversing at every tick: that is one bounce.
            if (!wasInWall) {
                umpire.saw(new PongEvent.Bounce(ball));
            }
        }
        if (ball.x - RADIUS <= LINE_A) {
            meet(Seat.ONE, umpire);
        } else if (ball.x + RADIUS > LINE_B) {
            meet(Seat.TWO, umpire);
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

    @Override
    public void addTo(Checksum sum) {
        List.of(a, b, ball).forEach(body -> body.addTo(sum));
    }

    private boolean inWall() {
        return ball.y - RADIUS < 0 || ball.y + RADIUS > Field.HEIGHT;
    }

    private void meet(Seat defender, Umpire umpire) {
        if (Math.abs(ball.y - bat(defender).y) < HALF_BAT) {
            ball.vx = -ball.vx;
            ball.vy = rng.pick(REBOUNDS);
            ball.countHit();
            umpire.saw(new PongEvent.Hit(defender, ball));
        } else {
            umpire.point(defender.other(), ball);
            ball = serve();
        }
    }

    private Ball serve() {
        for (Bat bat : List.of(a, b)) {
            bat.y = STARTING_TOP + HALF_BAT;
            bat.vy = 0;
            bat.settle();
        }
        Ball served = new Ball();
        served.x = 320 * UNIT;
        served.y = 250 * UNIT;
        served.vx = rng.seat().pick(-2 * UNIT, 2 * UNIT);
        served.settle();
        return served;
    }

    private static void move(Bat bat, Steer steer) {
        int y = Math.max(HALF_BAT, Math.min(Field.HEIGHT - HALF_BAT, bat.y + steer.y()));
        bat.settle();
        bat.vy = y - bat.y;
        bat.y = y;
    }
}
