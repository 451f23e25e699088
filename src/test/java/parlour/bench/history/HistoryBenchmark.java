package parlour.bench.history;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import parlour.dist.Folders;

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
                int exit = new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-Xmx128m",
                                "-XX:+ExitOnOutOfMemoryError",
                                "-Dglass.platform=Monocle",
                                "-Dmonocle.platform=Headless",
                                "-Dprism.order=sw",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Visit.class.getName(),
                                folder.toString())
                        .inheritIO()
                        .start()
                        .waitFor();
                if (exit != 0) {
                    throw new IllegalStateException("The visit ended with status " + exit);
                }
            } finally {
                Folders.delete(folder);
            }
        }
    }
}
