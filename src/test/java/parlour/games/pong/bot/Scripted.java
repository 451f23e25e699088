package parlour.games.pong.bot;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.Steer;
import parlour.games.pong.simulation.Series;
import parlour.match.Plans;

/** Simple players that the levels are measured against. */
public final class Scripted {
    private Scripted() {}

    /** Goes to where the ball was a quarter of a second ago. */
    public static Pilot follower(Seat seat, PongEngine engine) {
        Deque<Integer> seen = new ArrayDeque<>();
        return () -> {
            seen.add(engine.balls().get(0).at(Dim.Y));
            return seen.size() > 25 ? engine.toward(seat, Field.line(seat), seen.remove()) : Steer.STILL;
        };
    }

    /** Goes to one height and stays there. */
    public static Pilot parked(Seat seat, PongEngine engine, int y) {
        return () -> engine.toward(seat, Field.line(seat), y * Field.UNIT);
    }

    /** Sweeps up and down for ever, turning after so many ticks. */
    public static Pilot sweeper(PongEngine engine, int ticks) {
        int[] tick = {ticks / 2};
        return () -> new Steer(
                0, (tick[0]++ / ticks % 2 * 2 - 1) * engine.setup().limit().y());
    }

    /** Holds any legal steer for a while, then another. */
    public static Pilot fidget(PongEngine engine, Rng rng) {
        Steer limit = engine.setup().limit();
        Steer[] held = {Steer.STILL};
        return () -> {
            if (rng.below(25) == 0) {
                held[0] = new Steer(rng.between(-1, 1) * limit.x(), rng.between(-1, 1) * limit.y());
            }
            return held[0];
        };
    }

    /** Throws its bat at the nearest ball, corners first, which is how balls get pinned. */
    public static Pilot rammer(Seat seat, PongEngine engine, Rng rng) {
        Bat bat = engine.bat(seat);
        int offCentre = rng.between(-bat.half(Dim.Y), bat.half(Dim.Y));
        return () -> {
            Ball ball = Collections.min(
                    engine.balls(), Comparator.comparingInt(each -> Math.abs(each.at(Dim.X) - bat.at(Dim.X))));
            return engine.toward(seat, ball.at(engine.setup().mode().sideways()), ball.at(Dim.Y) + offCentre);
        };
    }

    /** Players that never look at the ball, by name. */
    public static Map<String, BiFunction<Seat, PongEngine, Pilot>> mindless() {
        Map<String, BiFunction<Seat, PongEngine, Pilot>> players = new LinkedHashMap<>();
        List.of(36, 160, 215, 300)
                .forEach(y -> players.put("parked at " + y, (seat, engine) -> parked(seat, engine, y)));
        List.of(4, 14, 30, 72)
                .forEach(
                        ticks -> players.put("sweeping " + ticks + " ticks", (seat, engine) -> sweeper(engine, ticks)));
        return players;
    }

    /** The Arcade matches that a scripted player wins from a level. */
    public static int winsAgainst(Level level, int matches, BiFunction<Seat, PongEngine, Pilot> player) {
        return Series.play(
                        Plans.pong(Lineup.of(Player.person("Script"), level.player()), Mode.ARCADE, 11, 1),
                        matches,
                        (engine, seed) -> Map.of(Seat.ONE, player.apply(Seat.ONE, engine)))
                .wins()
                .one();
    }
}
