package parlour.games.pong.engine;

import static parlour.games.pong.engine.Dim.X;
import static parlour.games.pong.engine.Dim.Y;
import static parlour.games.pong.engine.Dim.Z;
import static parlour.games.pong.engine.Field.UNIT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import parlour.core.Rng;
import parlour.core.Seat;

/**
 * Arcade, 3D and Survival. Every move is swept along one direction at a time and stops at the first thing it would touch, so
 * nothing ever overlaps. That holds for bats too: a ball stops one, and so cannot be crushed into a wall.
 */
final class SweptCourt implements Court {
    /** Near an obstacle a ball moves in steps this short, which keeps its staircase close to its true line. */
    private static final int FINE_STEP = UNIT / 2;

    /** How far a free bat may come forward. The middle stays clear for serving. */
    private static final int FREE_RANGE = 240 * UNIT;

    private static final int SERVE_SLOPE = 220;

    private static final int WALL_SLOPE = 700;
    private static final int GROWTH_A_TICK = UNIT / 2;

    private final PongSetup setup;
    private final Optional<PowerUps> powerUps;
    private final Tuning tuning;
    private final Rng rng;
    private final List<Bat> bats;
    private final List<Ball> balls = new ArrayList<>();
    private final List<Ball> ballsView = Collections.unmodifiableList(balls);

    SweptCourt(PongSetup setup, Rng rng) {
        this.setup = setup;
        this.rng = rng;
        tuning = setup.tuning();
        bats = List.of(new Bat(Seat.ONE, tuning), new Bat(Seat.TWO, tuning));
        powerUps = setup.powerUps() ? Optional.of(new PowerUps()) : Optional.empty();
        for (Bat bat : bats) {
            bat.resize(Y, isWall(bat) ? Field.HEIGHT / 2 : halfLength(bat.seat(), Ball.WHOLE));
            bat.resize(
                    Z,
                    Math.min(
                            Field.BREADTH / 2,
                            bat.half(Z) * setup.handicap(bat.seat()).batShare() / Ball.WHOLE));
        }
        Seat receiver = setup.mode() == Mode.SURVIVAL ? Seat.ONE : rng.seat();
        for (int i = 0; i < setup.balls(); i++) {
            balls.add(serve(
                    i % 2 == 0 ? receiver : receiver.other(), (2 + i) * tuning.serveTicks(), tuning.serveSpeed()));
        }
    }

    private SweptCourt(SweptCourt other, Rng rng) {
        this.rng = rng;
        setup = other.setup;
        tuning = other.tuning;
        powerUps = other.powerUps.map(PowerUps::new);
        bats = other.bats.stream().map(Bat::new).toList();
        other.balls.forEach(ball -> balls.add(new Ball(ball)));
    }

    @Override
    public Court copy(Rng copied) {
        return new SweptCourt(this, copied);
    }

    @Override
    public void tick(Controls controls, Umpire umpire) {
        for (Bat bat : bats) {
            Steer steer = controls.of(bat.seat());
            bat.settle();
            slide(bat, Y, steer.y());
            slide(bat, setup.mode().sideways(), steer.x());
        }
        powerUps.ifPresent(working -> {
            working.tick(rng);
            bats.forEach(bat -> grow(bat, halfLength(bat.seat(), working.batShare(bat.seat()))));
        });
        for (Ball ball : List.copyOf(balls)) {
            if (ball.waiting() == 0) {
                play(ball, umpire);
            } else if (ball.countDown()) {
                umpire.saw(new PongEvent.Serve(ball));
            }
        }
    }

    @Override
    public Optional<PowerUps> powerUps() {
        return powerUps;
    }

    @Override
    public Bat bat(Seat seat) {
        return bats.get(seat.number() - 1);
    }

    @Override
    public List<Ball> balls() {
        return ballsView;
    }

    private void play(Ball ball, Umpire umpire) {
        fly(ball, umpire);
        int spare = balls.size() - setup.balls();
        powerUps.ifPresent(working -> {
            working.collect(ball, spare, umpire).ifPresent(balls::add);
            working.guard(ball, umpire);
        });
        if (ball.at(X) < -ball.half(X) || ball.at(X) > Field.WIDTH + ball.half(X)) {
            umpire.point(ball.toward().other(), ball);
            if (spare > 0) {
                balls.remove(ball);
            } else {
                // In Survival a miss takes back only a third of the pace that the ball had gained.
                int gained = setup.mode() == Mode.SURVIVAL ? (ball.pace() - tuning.serveSpeed()) * 2 / 3 : 0;
                balls.set(balls.indexOf(ball), serve(ball.toward(), nextServe(), tuning.serveSpeed() + gained));
            }
        }
    }

    private boolean isWall(Bat bat) {
        return !setup.mode().seats().contains(bat.seat());
    }

    private int halfLength(Seat seat, int share) {
        long half = (long) tuning.batHeight() / 2 * setup.handicap(seat).batShare() * share / Ball.WHOLE / Ball.WHOLE;
        return (int) Math.min(Field.HEIGHT / 2, half);
    }

    /** Gradually, and never while a ball is beside it, which it might otherwise swallow. */
    private void grow(Bat bat, int half) {
        if (bat.half(Y) != half && balls.stream().allMatch(ball -> bat.gap(ball, X) >= 0)) {
            bat.resize(Y, Field.clamp(half, bat.half(Y) - GROWTH_A_TICK, bat.half(Y) + GROWTH_A_TICK));
            bat.place(Y, bat.at(Y) + bat.withinWalls(Y, 0));
        }
    }

    /** Serves keep apart, so that each can be seen coming. */
    private int nextServe() {
        int queue = balls.stream().mapToInt(Ball::waiting).max().orElse(0);
        return Math.max(tuning.serveTicks(), queue + tuning.serveTicks() / 2);
    }

    private Ball serve(Seat receiver, int wait, int pace) {
        Ball ball = new Ball(tuning, wait);
        int slopeY = rng.between(-SERVE_SLOPE, SERVE_SLOPE);
        int slopeZ = setup.mode() == Mode.TUNNEL ? rng.between(-SERVE_SLOPE, SERVE_SLOPE) : 0;
        ball.launch(pace, -Field.forward(receiver), slopeY, slopeZ);
        ball.flyAt(setup.handicap(receiver).speedShare());
        return ball;
    }

    private void slide(Bat bat, Dim dim, int wanted) {
        int move = dim == X ? withinOwnHalf(bat, wanted) : bat.withinWalls(dim, wanted);
        // Its speed is taken first, so that a swing which meets the ball still counts in full.
        bat.setSpeed(dim, move);
        for (int i = 0; move != 0 && i < balls.size(); i++) {
            move = bat.clearance(balls.get(i), dim, move);
        }
        bat.place(dim, bat.at(dim) + move);
    }

    private static int withinOwnHalf(Bat bat, int wanted) {
        int forward = Field.forward(bat.seat());
        int out = (bat.at(X) - Field.line(bat.seat())) * forward;
        return (Field.clamp(out + wanted * forward, 0, FREE_RANGE) - out) * forward;
    }

    private void fly(Ball ball, Umpire umpire) {
        ball.settle();
        ball.curve();
        int steps = inTheOpen(ball) ? 1 : ball.reach() / FINE_STEP + 1;
        for (int step = 0; step < steps; step++) {
            for (Dim dim : Dim.ALL) {
                advance(ball, dim, ball.speed(dim) / steps, umpire);
            }
        }
    }

    private boolean inTheOpen(Ball ball) {
        return ball.withinWalls(Y, ball.speed(Y)) == ball.speed(Y)
                && ball.withinWalls(Z, ball.speed(Z)) == ball.speed(Z)
                && bats.get(0).gap(ball, X) > ball.reach()
                && bats.get(1).gap(ball, X) > ball.reach();
    }

    private void advance(Ball ball, Dim dim, int wanted, Umpire umpire) {
        if (wanted == 0) {
            return;
        }
        int move = dim == X ? wanted : ball.withinWalls(dim, wanted);
        Bat touched = null;
        for (Bat bat : bats) {
            int clear = ball.clearance(bat, dim, move);
            if (clear != move) {
                move = clear;
                touched = bat;
            }
        }
        ball.place(dim, ball.at(dim) + move);
        if (touched != null && isWall(touched)) {
            ball.launch(ball.pace(), -1, rng.between(-WALL_SLOPE, WALL_SLOPE), 0);
            umpire.saw(new PongEvent.Bounce(ball));
        } else if (touched != null && returns(touched, ball)) {
            Stroke.play(touched, ball, tuning, setup.handicap(touched.seat().other()));
            umpire.saw(new PongEvent.Hit(touched.seat(), ball));
        } else if (move != wanted) {
            ball.rebound(dim);
            // A ball squeezed against a wall rebounds at every step until it slides out: that is not news.
            if (move != 0) {
                umpire.saw(new PongEvent.Bounce(ball));
            }
        }
    }

    /** The face returns a ball, and so does a corner while the ball's centre is not yet past the bat's. */
    private static boolean returns(Bat bat, Ball ball) {
        return ball.toward() == bat.seat() && (ball.at(X) - bat.at(X)) * Field.forward(bat.seat()) > 0;
    }
}
