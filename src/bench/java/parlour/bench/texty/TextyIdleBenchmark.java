package parlour.bench.texty;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import parlour.app.Run;
import parlour.bench.FreshJvm;
import parlour.bench.pong.FrameProbe;

/** Compares the CPU of an idle room with that of a bare canvas, each in a fresh JVM. Needs a display. */
public final class TextyIdleBenchmark {
    private TextyIdleBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        double baseline = cpuMillisPerSecond(FreshJvm.byDefault(), FrameProbe.class, "baseline");
        double idle = cpuMillisPerSecond(FreshJvm.asPlayed(), IdleProbe.class);
        System.out.printf(Locale.ROOT, "baseline  CPU %5.0f ms/s%n", baseline);
        System.out.printf(Locale.ROOT, "idle room CPU %5.0f ms/s (%.2f x; the limit is 0.25)%n", idle, idle / baseline);
    }

    private static double cpuMillisPerSecond(List<String> command, Class<?> probe, String... scene) throws Exception {
        command.add(probe.getName());
        command.addAll(List.of(scene));
        command.add(Files.createTempDirectory(Path.of("target"), "bench-home").toString());
        Run run = Run.of(new ProcessBuilder(command));
        if (run.exit() != 0) {
            throw new IllegalStateException(run.err());
        }
        return Double.parseDouble(run.out().strip().split(" ", -1)[0]);
    }
}
