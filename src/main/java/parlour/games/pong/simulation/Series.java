package parlour.games.pong.simulation;

import java.util.Arrays;
import java.util.Map;
import parlour.core.Agent;
import parlour.core.MatchPlan;
import parlour.core.Outcome;
import parlour.core.Rng;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.match.Match;
import parlour.match.MatchRunner;

/**
 * Many matches played at full speed, with nothing stored.
 *
 * @param wins the matches won by each seat
 */
public record Series(Score wins, double medianSeconds, int longestRally) {
    /** Gives the agents for one match, for the seats that its own computer players should not play. */
    public interface Scripts {
        Map<Seat, Agent<Steer>> agents(PongEngine engine, long seed);
    }

    /** Between the plan's computer players. */
    public static Series play(MatchPlan<PongSetup, Steer, PongEngine> plan, int matches) {
        return play(plan, matches, (engine, seed) -> Map.of());
    }

    /** The setup must have a target score. Each match is on a seed drawn from the plan's. */
    public static Series play(MatchPlan<PongSetup, Steer, PongEngine> plan, int matches, Scripts scripts) {
        Rng seeds = Rng.stream(plan.seed(), "pong series");
        Score wins = Score.NIL;
        long[] ticks = new long[matches];
        int longestRally = 0;
        for (int i = 0; i < matches; i++) {
            Match<PongSetup, Steer, PongEngine> match = Match.unsaved(plan.reseeded(seeds.nextLong()));
            new MatchRunner<>(
                            match, scripts.agents(match.engine(), match.header().seed()))
                    .run();
            ticks[i] = match.steps();
            wins = wins.plus(match.outcome().flatMap(Outcome::winner).orElseThrow(), 1);
            longestRally = Math.max(longestRally, match.engine().longestRally());
        }
        Arrays.sort(ticks);
        return new Series(
                wins, (ticks[(matches - 1) / 2] + ticks[matches / 2]) / 2.0 / Field.TICKS_PER_SECOND, longestRally);
    }
}
