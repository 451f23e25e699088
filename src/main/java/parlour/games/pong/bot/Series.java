package parlour.games.pong.bot;

import java.util.Arrays;
import parlour.core.Rng;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.pong.engine.Controls;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongGame;
import parlour.games.pong.engine.PongSetup;

/**
 * Many matches played at full speed, with nothing stored.
 *
 * @param wins the matches won by each seat
 */
public record Series(Score wins, double medianSeconds, int longestRally) {
    /** Gives a seat its player for one match. */
    public interface Seating {
        Pilot pilot(Seat seat, PongEngine engine, long seed);
    }

    /** The setup's own computer players. */
    public static Series play(PongSetup setup, int matches, long seed) {
        return play(
                setup,
                matches,
                seed,
                (seat, engine, matchSeed) ->
                        Pilot.computer(Level.of(setup.players().in(seat)).orElseThrow(), seat, engine, matchSeed));
    }

    /** The setup must have a target score. */
    public static Series play(PongSetup setup, int matches, long seed, Seating seating) {
        Rng seeds = Rng.stream(seed, "pong series");
        Score wins = Score.NIL;
        long[] ticks = new long[matches];
        int longestRally = 0;
        for (int match = 0; match < matches; match++) {
            long matchSeed = seeds.nextLong();
            PongEngine engine = new PongGame().start(setup, matchSeed);
            Pilot a = seating.pilot(Seat.ONE, engine, matchSeed);
            Pilot b = seating.pilot(Seat.TWO, engine, matchSeed);
            for (; engine.outcome().isEmpty(); ticks[match]++) {
                engine.apply(new Controls(a.steer(), b.steer()), event -> {});
            }
            wins = wins.plus(engine.score().leader().winner().orElseThrow(), 1);
            longestRally = Math.max(longestRally, engine.longestRally());
        }
        Arrays.sort(ticks);
        return new Series(
                wins, (ticks[(matches - 1) / 2] + ticks[matches / 2]) / 2.0 / Field.TICKS_PER_SECOND, longestRally);
    }
}
