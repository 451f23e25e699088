package parlour.games.pong.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.pong.bot.Pilot;
import parlour.games.pong.bot.Scripted;

/** What must hold at every tick of Arcade and 3D, over three million ticks of skilled, wild and spiteful play. */
class PhysicsPropertiesIT {
    private static final int TICKS = 25_000;

    @Property(seed = "21", tries = 80)
    void atTheGamesOwnSpeeds(@ForAll long seed) {
        Rng rng = new Rng(seed);
        watch(Courts.any(rng, rng.pick(List.of(Mode.ARCADE, Mode.ARCADE, Mode.TUNNEL)), PongSetup.ENDLESS), rng);
    }

    @Property(seed = "22", tries = 40)
    void atAnySpeedUpToAWholeCourtInATick(@ForAll long seed) {
        Rng rng = new Rng(seed);
        PongSetup setup = Courts.any(rng, rng.pick(List.of(Mode.ARCADE, Mode.TUNNEL)), PongSetup.ENDLESS);
        int speed = rng.pick(List.of(12, 12, 25, 25, 60, 150, 700));
        watch(Courts.atSpeed(setup, speed * Field.UNIT), rng);
    }

    private static void watch(PongSetup setup, Rng rng) {
        PongEngine engine = new PongEngine(setup, rng.nextLong());
        Pilot a = anyPilot(Seat.ONE, engine, rng);
        Pilot b = anyPilot(Seat.TWO, engine, rng);
        Set<Ball> lost = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<Ball, Integer> lastCrossed = new IdentityHashMap<>();
        // The steepest ball makes half its speed along the court, and may go out and come back within one half.
        int slowest = setup.tuning().serveSpeed()
                * new Handicap(Math.max(setup.handicapA(), setup.handicapB())).speedShare()
                / Ball.WHOLE;
        int longestInAHalf = 2 * Field.WIDTH / slowest + 1;
        for (int tick = 0;
                tick < TICKS * 12_000L / Math.max(12_000, setup.tuning().serveSpeed());
                tick++) {
            List<Ball> balls = List.copyOf(engine.balls());
            List<Ball> turned = new ArrayList<>();
            engine.apply(List.of(a.steer(), b.steer()), event -> {
                turned.add(((PongEvent) event).ball());
                if (event instanceof PongEvent.Point point) {
                    require(lost.add(point.ball()), "a point counted twice");
                }
            });
            for (Ball ball : balls) {
                checkPlace(engine, ball, !turned.contains(ball));
                boolean crossed = ball.at(Dim.X, 0) < 320 != ball.at(Dim.X, 1) < 320
                        || turned.contains(ball) && ball.speed() > Field.WIDTH / 4;
                if (crossed || ball.waiting() > 0 || !lastCrossed.containsKey(ball)) {
                    lastCrossed.put(ball, tick);
                }
                require(tick - lastCrossed.get(ball) <= longestInAHalf, "a ball stayed in one half");
            }
        }
        assertThat(engine.score().one() + engine.score().two()).isEqualTo(lost.size());
        assertThat(engine.longestRally() + lost.size()).isPositive();
    }

    private static void checkPlace(PongEngine engine, Ball ball, boolean flewStraight) {
        for (Dim dim : Dim.ACROSS) {
            require(ball.at(dim) >= ball.half(dim) && ball.at(dim) <= dim.size() - ball.half(dim), "a ball in a wall");
        }
        // The fast power-up adds a half.
        double cap = engine.setup().tuning().topSpeed() * (engine.setup().powerUps() ? 1.5 : 1);
        require(ball.speed() <= cap + 2, "a ball over the speed cap");
        for (Seat seat : Seat.values()) {
            Bat bat = engine.bat(seat);
            require(
                    bat.gap(ball, Dim.X) >= 0 || bat.gap(ball, Dim.Y) >= 0 || bat.gap(ball, Dim.Z) >= 0,
                    "a ball in a bat");
            require(!flewStraight || !pathCuts(ball, bat), "a ball through a bat");
            require((bat.at(Dim.X) - Field.WIDTH / 2) * Field.forward(seat) < 0, "a bat out of its half");
        }
    }

    /** A separate, floating-point check of the tick's straight path against the bat, allowing a graze of one unit. */
    private static boolean pathCuts(Ball ball, Bat bat) {
        double enter = 0;
        double leave = 1;
        for (Dim dim : Dim.ALL) {
            double reach = (double) (ball.half(dim) + bat.half(dim)) / Field.UNIT - 1;
            double from = ball.at(dim, 0) - bat.at(dim, 1);
            double move = ball.at(dim, 1) - ball.at(dim, 0) + 1e-9;
            enter = Math.max(enter, Math.min((-reach - from) / move, (reach - from) / move));
            leave = Math.min(leave, Math.max((-reach - from) / move, (reach - from) / move));
        }
        return enter < leave;
    }

    private static Pilot anyPilot(Seat seat, PongEngine engine, Rng rng) {
        return switch (rng.below(3)) {
            case 0 -> Pilot.computer(Level.EXPERT, seat, engine, rng.nextLong());
            case 1 -> Scripted.fidget(engine, rng);
            default -> Scripted.rammer(seat, engine, rng);
        };
    }

    /** AssertJ's descriptions would cost more than the physics. */
    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new AssertionError(fault);
        }
    }
}
