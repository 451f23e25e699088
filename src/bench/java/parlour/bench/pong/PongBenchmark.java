package parlour.bench.pong;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import parlour.app.Run;
import parlour.bench.Environment;
import parlour.bench.FreshJvm;
import parlour.bench.Samples;

/** Runs the real Pong screen and a bare canvas in turn, each in a fresh JVM, and then the engine under JMH. Needs a display. */
public final class PongBenchmark {
    private static final int ROUNDS = Environment.number("ROUNDS", 2);
    private static final List<String> SCENES = List.of("baseline", "arcade", "five", "all", "3d");

    private PongBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, List<double[]>> runs = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (String scene : SCENES) {
                runs.computeIfAbsent(scene, absent -> new ArrayList<>()).add(probe(scene));
            }
        }
        List<double[]> baseline = runs.get("baseline");
        runs.forEach((scene, own) -> System.out.printf(
                Locale.ROOT,
                "%-9s %5.1f frames/s   CPU %5.0f ms/s (%.2f x)   p99 gap %5.1f ms (%.2f x)%n",
                scene,
                median(own, 1),
                median(own, 0),
                median(own, 0) / median(baseline, 0),
                median(own, 2),
                median(own, 2) / median(baseline, 2)));

        for (String scene : List.of("paused", "menu")) {
            System.out.printf(Locale.ROOT, "%-9s %.1f%% of a core%n", scene, probe(scene)[0] / 10);
        }
        double[] keys = probe("keys");
        System.out.printf(
                Locale.ROOT, "key press to the frame that shows it: median %.0f, worst %.0f%n", keys[0], keys[1]);
        new Runner(new OptionsBuilder()
                        .include(HourOfPlay.class.getSimpleName())
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .run()
                .forEach(result -> System.out.printf(
                        Locale.ROOT,
                        "an hour of %-7s resumes in %4.0f ms: %,.0f times real time%n",
                        result.getParams().getParam("kind"),
                        result.getPrimaryResult().getScore(),
                        3_600_000 / result.getPrimaryResult().getScore()));
    }

    private static double median(List<double[]> runs, int figure) {
        return Samples.percentile(runs.stream().map(run -> run[figure]).toList(), 50);
    }

    private static double[] probe(String scene) throws Exception {
        Path home = Files.createTempDirectory(Path.of("target"), "bench-home");
        List<String> command = scene.equals("baseline") ? FreshJvm.byDefault() : FreshJvm.asPlayed();

        command.addAll(List.of(FrameProbe.class.getName(), scene, home.toString()));
        Run run = Run.of(new ProcessBuilder(command));
        if (run.exit() != 0) {
            throw new IllegalStateException(run.err());
        }
        return Stream.of(run.out().strip().split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
