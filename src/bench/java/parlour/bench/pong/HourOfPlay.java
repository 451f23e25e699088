package parlour.bench.pong;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import parlour.core.Lineup;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.match.Match;
import parlour.match.MatchRunner;
import parlour.match.Plans;
import parlour.match.SavedMatch;
import parlour.match.Standing;
import parlour.match.Tape;

/** Resumes an hour of two computers' play from its recorded text. */
@State(Scope.Benchmark)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class HourOfPlay {
    @Param({"classic", "arcade", "five", "3d"})
    public String kind;

    private SavedMatch<PongSetup, Steer, PongEngine> saved;

    @Setup
    public void play() {
        Mode mode = Map.of("classic", Mode.CLASSIC, "3d", Mode.TUNNEL).getOrDefault(kind, Mode.ARCADE);
        boolean five = kind.equals("five");
        Tape tape = new Tape();
        PongSetup setup = new PongSetup(mode, five ? 5 : 1, five, PongSetup.ENDLESS, mode.tuning(), false, 0, 0);
        var match = tape.start(Plans.pong(Lineup.of(Level.HARD.player(), Level.HARD.player()), setup, 1));
        MatchRunner<?, ?, ?> runner = new MatchRunner<>(match);
        for (int tick = 0; tick < 3_600 * Field.TICKS_PER_SECOND; tick++) {
            runner.step();
        }
        match.close();
        saved = tape.saved(match.header());
    }

    @Benchmark
    public Standing resume() {
        return Match.resume(saved, new Tape(), Tape.CLOCK).standing();
    }
}
