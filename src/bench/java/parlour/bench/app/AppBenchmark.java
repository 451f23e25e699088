package parlour.bench.app;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import parlour.app.Run;
import parlour.bench.Build;
import parlour.bench.Environment;
import parlour.bench.Samples;
import parlour.dist.DisplayRobot;
import parlour.storage.Folders;
import parlour.storage.MadeUpHistory;
import parlour.storage.folder.DataFolder;
import parlour.tour.SampleActivities;

/** Times the packaged app from outside, by its pixels, in turn with a bare window and any other {@link Build}. See docs/performance.md. */
public final class AppBenchmark {
    private static final int ROUNDS = Environment.number("ROUNDS", 15);
    private static final String PARTS = Environment.text("PARTS", "start,open,memory");
    private static final List<Build> BUILDS = Build.all();
    private static final Path HOME = Path.of("target/bench-home");
    private static final Path MILLION = Path.of("target/bench-million");

    /** Rows through the bare window's label, and through the pictures on Home's first cards. */
    private static final int LABEL = 360;

    private static final int CARDS = 150;

    /** Rows through the figures on Home's cards, and on the tiles below them. */
    private static final List<Integer> FIGURES = List.of(266, 548, 678);

    /** The first button on a game's card. Builds lay Home out differently, so it is the first of its colour below a point. */
    private record Way(String game, int x, int fromY, int colour) {}

    private static final List<Way> WAYS = List.of(
            new Way("Pong", 262, 300, 0xFF4FD6E8),
            new Way("Dice", 780, 300, 0xFFF5B53F),
            new Way("Scissor Stone Cloth", 262, 580, 0xFFFF8672),
            new Way("Texty", 780, 580, 0xFF62DD7C));

    /** How long someone looks over Home before choosing. */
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
            SampleActivities.play(MILLION, 365);
            Files.writeString(new DataFolder(MILLION).settings(), "format=1\nperson=Ana\n");
        }
        int[] bare = settled(bare(), LABEL);
        Map<Build, int[]> homes = new HashMap<>();
        for (Build build : BUILDS) {
            homes.put(build, settled(app(build, Folders.fresh(HOME)), CARDS));
        }
        Map<Integer, int[]> figures = settled(app(BUILDS.get(0), MILLION), FIGURES);
        int[] cards = settled(app(BUILDS.get(0), MILLION), CARDS);
        Map<String, List<Double>> times = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            note(times, "a bare window", untilShown(bare(), LABEL, bare));
            for (Build build : BUILDS) {
                note(
                        times,
                        "Home, " + build.name(),
                        untilShown(app(build, Folders.fresh(HOME)), CARDS, homes.get(build)));
            }
            timeFigures(cards, figures, times);
        }
        print(times, "ms", true);
    }

    private void timeFigures(int[] cards, Map<Integer, int[]> figures, Map<String, List<Double>> times)
            throws Exception {
        long start = System.nanoTime();
        Process process = app(BUILDS.get(0), MILLION).start();
        long home = robot.await(CARDS, now -> Arrays.equals(now, cards));
        figures.forEach((row, picture) -> robot.await(row, now -> Arrays.equals(now, picture)));
        note(times, "Home, a million rounds", (home - start) / 1e6);
        note(times, "its figures, after that", (System.nanoTime() - home) / 1e6);
        end(process);
    }

    /** Each game in a process of its own, so that none of it has been loaded. */
    private void opening() throws Exception {
        Map<String, List<Double>> times = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Way way : WAYS) {
                for (Build build : BUILDS) {
                    note(times, way.game() + ", " + build.name(), opened(build, way));
                }
            }
        }
        print(times, "ms", false);
    }

    private void memory() throws Exception {
        Map<String, List<Double>> sizes = new LinkedHashMap<>();
        Map<String, List<Double>> cpu = new LinkedHashMap<>();
        for (int round = 0; round < (ROUNDS + 2) / 3; round++) {
            measurePlay("a bare canvas", bare("canvas").start(), sizes, cpu);
            for (Build build : BUILDS) {
                Process process = app(build, Folders.fresh(HOME)).start();
                click(WAYS.get(0));
                measurePlay("Pong, " + build.name(), process, sizes, cpu);
            }
        }
        print(sizes, "MB resident", true);
        print(cpu, "CPU ms a second", true);
    }

    private double opened(Build build, Way button) throws Exception {
        Process process = app(build, Folders.fresh(HOME)).start();
        double millis = click(button);
        end(process);
        return millis;
    }

    private double click(Way button) throws InterruptedException {
        robot.point(0, 0);
        robot.await(CARDS, row -> Arrays.stream(row).distinct().count() > 20);
        robot.point(
                button.x(),
                IntStream.range(button.fromY(), 720)
                                .filter(y -> robot.row(y)[button.x()] == button.colour())
                                .findFirst()
                                .orElseThrow()
                        + 4);
        Thread.sleep(A_LOOK);
        int[] home = robot.row(CARDS);
        long start = System.nanoTime();
        robot.click();
        return (robot.await(CARDS, DisplayRobot.unlike(home)) - start) / 1e6;
    }

    private void measurePlay(
            String name, Process process, Map<String, List<Double>> sizes, Map<String, List<Double>> cpu)
            throws Exception {
        Thread.sleep(10_000);
        long before = process.info().totalCpuDuration().orElseThrow().toMillis();
        Thread.sleep(10_000);
        note(cpu, name, (process.info().totalCpuDuration().orElseThrow().toMillis() - before) / 10.0);
        Set<Integer> pictures = new HashSet<>();
        for (int look = 0; look < 20; look++) {
            pictures.add(
                    Arrays.deepHashCode(new int[][] {robot.row(CARDS), robot.row(LABEL), robot.row(LABEL + CARDS)}));
            Thread.sleep(100);
        }
        if (pictures.size() == 1) {
            throw new IllegalStateException("Nothing is moving in " + name + ", so this is no measure of play");
        }
        String resident = Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmRSS"))
                .findFirst()
                .orElseThrow();
        end(process);
        note(sizes, name, Long.parseLong(resident.replaceAll("\\D", "")) / 1_024.0);
    }

    private int[] settled(ProcessBuilder program, int row) throws Exception {
        return settled(program, List.of(row)).get(row);
    }

    /** A first start, which also warms the disk's cache, shows what the later ones must wait for. */
    private Map<Integer, int[]> settled(ProcessBuilder program, List<Integer> rows) throws Exception {
        robot.point(0, 0);
        Process process = program.start();
        robot.await(CARDS, DisplayRobot.unlike(desktop));
        Thread.sleep(3_000);
        Map<Integer, int[]> picture = rows.stream().collect(Collectors.toMap(row -> row, robot::row));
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

    private static ProcessBuilder app(Build build, Path home) {
        ProcessBuilder builder = new ProcessBuilder(build.launcher()).inheritIO();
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
