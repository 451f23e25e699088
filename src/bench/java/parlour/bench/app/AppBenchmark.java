package parlour.bench.app;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import parlour.app.Run;
import parlour.bench.Samples;
import parlour.dist.DisplayRobot;
import parlour.storage.Folders;
import parlour.storage.MadeUpHistory;

/** Times the packaged app from outside, by its pixels, in turn with a bare window. See docs/performance.md. */
public final class AppBenchmark {
    private static final int ROUNDS = Integer.getInteger("bench.rounds", 15);
    private static final String PARTS = System.getProperty("bench.parts", "start,open,memory");
    private static final String LAUNCHER =
            Path.of("target/dist/parlour/bin/parlour").toString();
    private static final Path HOME = Path.of("target/bench-home");
    private static final Path MILLION = Path.of("target/bench-million");

    /** Rows through the bare window's label, and through the pictures on Home's first cards. */
    private static final int LABEL = 360;

    private static final int CARDS = 150;

    /** Where each game is in the navigation, and where its card's first button is. */
    private record Way(String game, Point2D lobby, Point2D match) {}

    private static final List<Way> WAYS = List.of(
            new Way("Pong", new Point2D(80, 136), new Point2D(280, 342)),
            new Way("Dice", new Point2D(80, 180), new Point2D(795, 342)),
            new Way("Scissor Stone Cloth", new Point2D(80, 224), new Point2D(275, 662)),
            new Way("Texty", new Point2D(80, 268), new Point2D(795, 662)));

    /** Long enough for the warm-up to finish. */
    private static final int A_LOOK = 4_000;

    private final DisplayRobot robot = new DisplayRobot();
    private final int[] desktop = robot.row(CARDS);

    private AppBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        AppBenchmark benchmark = new AppBenchmark();
        try {
            if (PARTS.contains("start")) {
                benchmark.startUp();
            }
            if (PARTS.contains("open")) {
                benchmark.opening();
            }
            if (PARTS.contains("memory")) {
                benchmark.memory();
            }
        } finally {
            ProcessHandle.current().children().forEach(ProcessHandle::destroy);
            Platform.exit();
        }
    }

    private void startUp() throws Exception {
        if (!Files.exists(MILLION)) {
            MadeUpHistory.fill(MILLION, 1_000_000, 4);
        }
        int[] bare = settled(bare(), LABEL);
        int[] home = settled(app(Folders.fresh(HOME)), CARDS);
        Map<String, List<Double>> times = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            note(times, "a bare window", untilShown(bare(), LABEL, bare));
            note(times, "Home, no history", untilShown(app(Folders.fresh(HOME)), CARDS, home));
            note(times, "Home, a million rounds", untilShown(app(MILLION), CARDS, home));
        }
        print(times, "ms", true);
    }

    /** Each game in a process of its own, so that none of it has been loaded. */
    private void opening() throws Exception {
        Map<String, List<Double>> times = new LinkedHashMap<>();
        for (int round = 0; round < (ROUNDS + 2) / 3; round++) {
            for (Way way : WAYS) {
                note(times, way.game() + ", match", opened(way.match(), A_LOOK));
                note(times, way.game() + ", match at once", opened(way.match(), 0));
                note(times, way.game() + ", lobby", opened(way.lobby(), A_LOOK));
            }
        }
        print(times, "ms", false);
    }

    private void memory() throws Exception {
        Map<String, List<Double>> sizes = new LinkedHashMap<>();
        for (int round = 0; round < 3; round++) {
            note(sizes, "a bare canvas", residentAfterAWhile(bare("canvas").start()));
            Process process = app(Folders.fresh(HOME)).start();
            click(WAYS.get(0).match(), A_LOOK);
            note(sizes, "Pong", residentAfterAWhile(process));
        }
        print(sizes, "MB resident", true);
    }

    private double opened(Point2D button, int wait) throws Exception {
        Process process = app(Folders.fresh(HOME)).start();
        double millis = click(button, wait);
        end(process);
        return millis;
    }

    private double click(Point2D button, int wait) throws InterruptedException {
        robot.await(CARDS, row -> Arrays.stream(row).distinct().count() > 20);
        robot.point((int) button.getX(), (int) button.getY());
        Thread.sleep(wait);
        int[] home = robot.row(CARDS);
        long start = System.nanoTime();
        robot.click();
        return (robot.await(CARDS, DisplayRobot.unlike(home)) - start) / 1e6;
    }

    private double residentAfterAWhile(Process process) throws Exception {
        Thread.sleep(20_000);
        Set<Integer> pictures = new HashSet<>();
        for (int look = 0; look < 50; look++) {
            pictures.add(Arrays.hashCode(robot.row(LABEL)));
            Thread.sleep(100);
        }
        if (pictures.size() == 1) {
            throw new IllegalStateException("Nothing is moving, so this is no measure of play");
        }
        String resident = Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmRSS"))
                .findFirst()
                .orElseThrow();
        end(process);
        return Long.parseLong(resident.replaceAll("\\D", "")) / 1_024.0;
    }

    /** A first start, which also warms the disk's cache, shows what the later ones must wait for. */
    private int[] settled(ProcessBuilder program, int row) throws Exception {
        robot.point(0, 0);
        Process process = program.start();
        robot.await(CARDS, DisplayRobot.unlike(desktop));
        Thread.sleep(3_000);
        int[] picture = robot.row(row);
        end(process);
        return picture;
    }

    private double untilShown(ProcessBuilder program, int row, int[] picture) throws Exception {
        long start = System.nanoTime();
        Process process = program.start();
        long shown = robot.await(row, now -> Arrays.equals(now, picture));
        end(process);
        return (shown - start) / 1e6;
    }

    private void end(Process process) throws InterruptedException {
        process.destroyForcibly().waitFor();
        robot.await(CARDS, now -> Arrays.equals(now, desktop));
    }

    private static ProcessBuilder app(Path home) {
        ProcessBuilder builder = new ProcessBuilder(LAUNCHER).inheritIO();
        builder.environment().put("PARLOUR_HOME", home.toString());
        return builder;
    }

    /** JavaFX on the module path, and the JVM's default settings. */
    private static ProcessBuilder bare(String... arguments) {
        String javafx = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(".*javafx-(base|graphics|controls)-[\\d.]+-.+"))
                .collect(Collectors.joining(File.pathSeparator));
        ProcessBuilder builder = new ProcessBuilder(
                Run.JAVA,
                "--module-path",
                javafx,
                "--add-modules",
                "javafx.controls",
                "-cp",
                "target/test-classes",
                BareWindow.class.getName());
        builder.command().addAll(List.of(arguments));
        return builder.inheritIO();
    }

    private static void note(Map<String, List<Double>> figures, String name, double value) {
        figures.computeIfAbsent(name, absent -> new ArrayList<>()).add(value);
    }

    private static void print(Map<String, List<Double>> figures, String unit, boolean againstFirst) {
        double baseline = Samples.percentile(figures.values().iterator().next(), 50);
        figures.forEach((name, values) -> {
            double median = Samples.percentile(values, 50);
            System.out.printf(
                    Locale.ROOT,
                    "%-36s median %5.0f, from %5.0f to %5.0f %s%s%n",
                    name,
                    median,
                    Collections.min(values),
                    Collections.max(values),
                    unit,
                    againstFirst ? String.format(Locale.ROOT, "  (%.2f x)", median / baseline) : "");
        });
    }
}
