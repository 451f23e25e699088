package parlour.games.pong.bot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.core.Agent;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.Steer;

/** Glances at the court a few times a second, and acts on each glance only after its reaction time. */
public final class ComputerPlayer implements Agent<Steer> {
    private static final int TICKS_PER_GLANCE = 10;

    /** A change of mind smaller than this is not worth a twitch. */
    private static final int STEADY_HAND = 4 * Field.UNIT;

    private record Plan(long due, int sideways, int y) {}

    private final Skill usualSkill;
    private final Optional<ShotMemory> memory;
    private final Seat seat;
    private final PongEngine engine;
    private final Rng rng;
    private final Dim sideways;
    private final Deque<Plan> pending = new ArrayDeque<>();
    private final List<Shot> shots = new ArrayList<>();
    private @Nullable Plan plan;
    private long tick;

    public ComputerPlayer(Level level, Seat seat, PongEngine engine, long seed) {
        this(Skill.of(level, engine.setup().mode()), level == Level.EXPERT, seat, engine, seed);
    }

    public ComputerPlayer(PongRival rival, Seat seat, PongEngine engine, long seed) {
        this(Skill.of(rival), rival == PongRival.ZENITH, seat, engine, seed);
    }

    /** Each seat draws its mistakes from a stream of its own. */
    private ComputerPlayer(Skill skill, boolean learnsShots, Seat seat, PongEngine engine, long seed) {
        usualSkill = skill;
        // With more balls or another direction to watch, no shot is the same twice.
        boolean learns = learnsShots
                && engine.setup().mode() == Mode.ARCADE
                && engine.setup().balls() == 1;
        memory = learns ? Optional.of(new ShotMemory()) : Optional.empty();
        this.seat = seat;
        this.engine = engine;
        rng = Rng.stream(seed, "pong computer " + seat);
        sideways = engine.setup().mode().sideways();
    }

    @Override
    public Optional<Steer> nextInput() {
        memory.ifPresent(remembered -> remembered.watch(engine.balls().get(0), seat));
        if (tick % TICKS_PER_GLANCE == 0) {
            glance();
        }
        while (!pending.isEmpty() && pending.getFirst().due() <= tick) {
            Plan next = pending.removeFirst();
            if (plan == null
                    || Math.abs(next.y() - plan.y()) + Math.abs(next.sideways() - plan.sideways()) > STEADY_HAND) {
                plan = next;
            }
        }
        tick++;
        return Optional.of(plan == null ? Steer.STILL : engine.toward(seat, plan.sideways(), plan.y()));
    }

    private void glance() {
        long due = tick + skill().reaction();
        Optional<Ball> next = engine.balls().stream()
                .filter(ball -> ball.toward() == seat && ticksAway(ball) > 0)
                .min(Comparator.comparingDouble(this::ticksAway));
        if (next.isPresent()) {
            Shot shot = shotOf(next.get());
            pending.add(new Plan(due, shot.target(sideways), shot.target(Dim.Y)));
        } else if (skill().recovers()) {
            pending.add(new Plan(due, sideways == Dim.X ? Field.line(seat) : sideways.size() / 2, Field.HEIGHT / 2));
        }
    }

    private Skill skill() {
        return memory.filter(ShotMemory::isRepeating).isPresent() ? Skill.FOREWARNED : usualSkill;
    }

    private double ticksAway(Ball ball) {
        return new Flight(ball, engine.bat(seat).at(Dim.X)).ticks();
    }

    private Shot shotOf(Ball ball) {
        shots.removeIf(shot -> engine.balls().stream().noneMatch(shot::isOf));
        return shots.stream().filter(shot -> shot.isOf(ball)).findFirst().orElseGet(() -> {
            Shot shot = new Shot(ball, seat, engine, skill(), rng);
            shots.add(shot);
            return shot;
        });
    }
}
