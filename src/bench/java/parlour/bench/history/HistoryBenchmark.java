package parlour.bench.history;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import parlour.Main;
import parlour.bench.Build;
import parlour.bench.Environment;
import parlour.storage.Folders;
import parlour.storage.MadeUpHistory;

/** Measures the history of a million rounds, in a new JVM with a 128 MB heap. See docs/performance.md. */
public final class HistoryBenchmark {
    private static final int ROUNDS = Environment.number("ROUNDS", 1_000_000);

    private HistoryBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        for (int each : List.of(5_000, 4)) {
            for (Build build : Build.all()) {
                System.out.printf(Locale.ROOT, "%n%,d rounds in matches of %,d, %s%n", ROUNDS, each, build.name());
                Path folder = Files.createTempDirectory("parlour-bench");
                try {
                    MadeUpHistory.fillFormatOne(folder, ROUNDS, each);
                    // Any migration is done before the clock starts.
                    run(build, Main.class.getName(), "--data-dir", folder.toString(), "history", "--game", "texty");
                    run(build, Visit.class.getName(), folder.toString());
                } finally {
                    Folders.delete(folder);
                }
            }
        }
    }

    private static void run(Build build, String... arguments) throws Exception {
        List<String> command = build.headlessJvm();
        command.addAll(List.of("-Xmx128m", "-XX:+ExitOnOutOfMemoryError"));
        command.addAll(List.of(arguments));
        int exit = new ProcessBuilder(command).inheritIO().start().waitFor();
        if (exit != 0) {
            throw new IllegalStateException(arguments[0] + " ended with status " + exit);
        }
    }
}
