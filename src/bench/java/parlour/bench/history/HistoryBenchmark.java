package parlour.bench.history;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import parlour.bench.FreshJvm;
import parlour.storage.Folders;
import parlour.storage.MadeUpHistory;

/** Measures the history at three sizes, each in a new JVM with a 128 MB heap. See docs/performance.md. */
public final class HistoryBenchmark {
    /** Rounds in all, and in each match. */
    private static final int[][] SIZES = {
        {1_000, 10}, {100_000, 5_000}, {100_000, 4}, {1_000_000, 5_000}, {1_000_000, 4}
    };

    private HistoryBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        for (int[] size : SIZES) {
            Path folder = Files.createTempDirectory("parlour-bench");
            try {
                MadeUpHistory.fill(folder, size[0], size[1]);
                System.out.printf(Locale.ROOT, "%n%,d rounds in matches of %,d%n", size[0], size[1]);
                List<String> command = FreshJvm.asPlayed();
                command.addAll(List.of(
                        "-Xmx128m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-Dglass.platform=Monocle",
                        "-Dmonocle.platform=Headless",
                        Visit.class.getName(),
                        folder.toString()));
                int exit = new ProcessBuilder(command).inheritIO().start().waitFor();
                if (exit != 0) {
                    throw new IllegalStateException("The visit ended with status " + exit);
                }
            } finally {
                Folders.delete(folder);
            }
        }
    }
}
