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
import parlour.core.Seat;
import parlour.games.pong.bot.Pilot;
import parlour.games.pong.engine.Controls;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongGame;
import parlour.games.pong.engine.PongSetup;
import parlour.match.Header;
import parlour.match.Match;
import parlour.match.Recording;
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

    private Header<PongSetup, Controls, PongEngine> header;
    private String recording;
    private Standing standing;

    @Setup
    public void play() {
        Mode mode = Map.of("classic", Mode.CLASSIC, "3d", Mode.TUNNEL).getOrDefault(kind, Mode.ARCADE);
        boolean five = kind.equals("five");
        Tape tape = new Tape();
        try (var match = tape.start(
                new PongGame(),
                new PongSetup(Tape.ANA_AND_BEN, mode, five ? 5 : 1, five, PongSetup.ENDLESS, mode.tuning()),
                1)) {
            Pilot a = Pilot.computer(Level.HARD, Seat.ONE, match.engine(), 1);
            Pilot b = Pilot.computer(Level.HARD, Seat.TWO, match.engine(), 1);
            for (int tick = 0; tick < 3_600 * Field.TICKS_PER_SECOND; tick++) {
                match.play(new Controls(a.steer(), b.steer()));
            }
            header = match.header();
        }
        recording = tape.recording().text();
        standing = tape.standing();
    }

    @Benchmark
    public Standing resume() {
        return Match.resume(new SavedMatch<>(header, Recording.parse(recording), standing), new Tape(), Tape.CLOCK)
                .standing();
    }
}
