package parlour.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import parlour.app.Run;
import parlour.storage.Folders;
import parlour.storage.Stored;

/**
 * Tries the packaged app as a player would meet it: away from the checkout, on a path with spaces and Russian letters,
 * with no Java on the PATH. Then the same with the jar. It needs a display of at least 1280 by 720.
 */
public final class Smoke {
    private static final int[] ROWS =
            IntStream.iterate(110, y -> y < 720, y -> y + 40).toArray();

    private static final boolean WINDOWS = Host.THIS == Host.WINDOWS;

    private final DisplayRobot robot;
    private final Path place;
    private final String name;
    private final List<String> terminal;
    private final List<String> window;

    /** The name is a player's, and the folder's in which everything is kept. */
    private Smoke(DisplayRobot robot, Path away, String name, List<String> terminal, List<String> window)
            throws IOException {
        this.robot = robot;
        this.place = Files.createDirectory(away.resolve(name));
        this.name = name;
        this.terminal = terminal;
        this.window = window;
    }

    public static void main(String[] arguments) throws Exception {
        Path away = Files.createTempDirectory("parlour smoke ");
        try {
            DisplayRobot robot = new DisplayRobot();
            Path app = install(Files.createDirectory(away.resolve("мои Игры")));
            new Smoke(
                            robot,
                            away,
                            "Игорь Zoë",
                            List.of(app.resolve(WINDOWS ? "parlour-cli.exe" : "bin/parlour")
                                    .toString()),
                            List.of(app.resolve(WINDOWS ? "parlour.exe" : "bin/parlour")
                                    .toString()))
                    .run();

            Path jar = Files.copy(Path.of("target/parlour.jar"), away.resolve("the jar.jar"));
            // On Windows, java.exe passes on only the letters of the system's code page.
            new Smoke(robot, away, "Zoë Jar", javaWith(jar), javaWith(jar)).run();
            Path unreachable =
                    Files.move(jar, Files.createDirectory(away.resolve("wow!")).resolve("the jar.jar"));
            ProcessBuilder refused = new ProcessBuilder(javaWith(unreachable));
            refused.environment().put("PARLOUR_HOME", away.resolve("data").toString());
            assertThat(Run.of(refused).err()).hasLineCount(1).contains("ends in \"!\"");
        } finally {
            stop(ProcessHandle.current().descendants());
            Platform.exit();
            Folders.delete(away);
        }
    }

    /** On Windows from the zip, which is what a player gets. */
    private static Path install(Path folder) throws Exception {
        if (WINDOWS) {
            String zip = Packager.windowsZip().toAbsolutePath().toString();
            ProcessBuilder unzip =
                    new ProcessBuilder(Path.of(Run.JAVA).resolveSibling("jar").toString(), "--extract", "--file", zip);
            assertThat(Run.of(unzip.directory(folder.getParent().toFile())).exit())
                    .isZero();
            return Files.move(folder.resolveSibling("parlour"), folder.resolve("parlour"));
        }
        Folders.copy(Path.of("target/dist/parlour"), folder.resolve("parlour"));
        return folder.resolve("parlour");
    }

    private static void stop(Stream<ProcessHandle> processes) {
        for (ProcessHandle process : processes.toList()) {
            process.destroy();
            process.onExit().join();
        }
    }

    private static List<String> javaWith(Path jar) {
        // A manifest cannot carry this option, and without it Java warns of JavaFX's renderer.
        return Runtime.version().feature() >= 24
                ? List.of(Run.JAVA, "--sun-misc-unsafe-memory-access=allow", "-jar", jar.toString())
                : List.of(Run.JAVA, "-jar", jar.toString());
    }

    private void run() throws Exception {
        commands();
        screens();
        System.out.println("Every command, game and screen works from " + window);
    }

    private void commands() throws Exception {
        assertThat(command("", "--version")).startsWith("Parlour ");
        assertThat(command("", "dice", "--rounds", "3", "--player1", name)).contains("GAME OVER!!");
        assertThat(command("", "dice", "odds", "--lead", "0", "--left", "1")).matches("(\\d\\.\\d{6}\\s){3}");
        assertThat(command("1\n", "rps", "--opponent", "oracle")).contains("Result: ");
        assertThat(command("N\nR\n", "rps", "bot", "--opponent", "oracle")).matches("([RPS]\n){2}");
        assertThat(command("", "pong", "simulate", "--a", "hard", "--b", "easy", "--matches", "1"))
                .endsWith("A 1 B 0\n");
        assertThat(command(command("", "texty", "solve", "--seed", "1"), "texty", "--seed", "1"))
                .endsWith("Result: won\n");
        assertThat(command(
                        "",
                        "texty",
                        "check",
                        Path.of("src/test/resources/parlour/games/texty/pack/format-1/goose.zip")
                                .toAbsolutePath()
                                .toString()))
                .isNotBlank();
        Path pack = Files.createDirectory(place.resolve("pack"));
        Files.writeString(pack.resolve("Monsters.txt"), "goose,4,1");
        Files.writeString(pack.resolve("Items.txt"), "ladle,3,w");
        Files.writeString(pack.resolve("Riddles.txt"), "Что светит днём?,солнце", Charset.forName("windows-1251"));
        assertThat(command("", "texty", "check", "pack")).contains("солнце", "windows-1251");
        assertThat(command("", "history")).contains(",dice,", ",rps,", ",texty,", name);
        String match = command("", "match", "list").lines().toList().get(1).split(",")[0];
        command("", "match", "export", match, "a match.parlour");
        command("", "match", "verify", "a match.parlour");
        command("", "match", "import", "a match.parlour");
    }

    private void screens() throws Exception {
        Path printed = place.resolve("printed.txt");
        // Left unfinished, so that the window resumes a maze whose way through is known.
        command("quit\n", "texty", "--seed", "1");
        List<String> solution =
                command("", "texty", "solve", "--seed", "1").lines().toList();
        List<int[]> desktop = look();
        Process running = parlour(window)
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile())
                .start();
        robot.await(ROWS[1], DisplayRobot.unlike(desktop.get(1)));
        // An empty part of the navigation, to give the window the keyboard.
        robot.point(100, 540);
        robot.click();
        play(KeyCode.DIGIT1, "pong", turn -> robot.hold(turn % 2 == 0 ? KeyCode.UP : KeyCode.DOWN, 500));
        play(KeyCode.DIGIT2, "dice", turn -> robot.press(KeyCode.SPACE));
        play(KeyCode.DIGIT3, "rps", turn -> robot.press(KeyCode.DIGIT1));
        play(KeyCode.DIGIT4, "texty", turn -> robot.typeLine(solution.get(turn)));
        for (KeyCode place : List.of(KeyCode.DIGIT5, KeyCode.DIGIT6, KeyCode.DIGIT7)) {
            go(KeyCode.CONTROL, place);
        }
        go(KeyCode.CONTROL, KeyCode.COMMA);
        go(KeyCode.CONTROL, KeyCode.H);
        go(KeyCode.T);
        go(KeyCode.T);
        go(KeyCode.T);
        robot.press(KeyCode.DOWN);
        go(KeyCode.ENTER);
        go(KeyCode.CONTROL, KeyCode.DIGIT0);
        assertThat(running.isAlive()).isTrue();
        if (Host.THIS == Host.LINUX) {
            assertThat(Path.of("/proc/" + running.pid() + "/maps"))
                    .content(StandardCharsets.UTF_8)
                    .as("gamepads can be read")
                    .contains("libSDL3.so");
        }
        // The launcher on Windows runs the app as its child.
        stop(Stream.concat(running.descendants(), Stream.of(running.toHandle())));
        robot.await(ROWS[1], now -> Arrays.equals(now, desktop.get(1)));

        assertThat(printed).isEmptyFile();
        assertThat(place.resolve("data/errors.log")).doesNotExist();
        String pong = command("", "match", "list")
                .lines()
                .filter(row -> row.contains(",pong,"))
                .findFirst()
                .orElseThrow();
        command("", "match", "export", pong.split(",")[0], "pong.parlour");
        assertThat(place.resolve("pong.parlour"))
                .content()
                .as("the keys moved the first bat")
                .containsPattern("\"\\d+ 0 -?[1-9]\\d* ");
    }

    /** Goes through the game's lobby, and takes at least two turns, until the history has another of its rounds. */
    private void play(KeyCode digit, String game, IntConsumer turn) throws InterruptedException {
        try (Stored stored = new Stored(place.resolve("data"))) {
            LongSupplier rounds = () -> stored.rounds().stream()
                    .filter(round -> round.game().equals(game))
                    .count();
            long before = rounds.getAsLong();
            go(KeyCode.CONTROL, digit);
            go(KeyCode.ENTER);
            settle();
            for (int turns = 0; turns < 2 || rounds.getAsLong() == before; turns++) {
                assertThat(turns).as("a round of %s is played", game).isLessThan(100);
                turn.accept(turns);
                Thread.sleep(700);
            }
        }
        go(KeyCode.F1);
        go(KeyCode.ESCAPE);
    }

    /** Presses the keys and waits for another screen. */
    private void go(KeyCode... chord) throws InterruptedException {
        List<int[]> before = settle();
        robot.press(chord);
        for (int looks = 0; changed(before, look()) < 0.05; looks++) {
            assertThat(looks).as("%s leads to another screen", List.of(chord)).isLessThan(300);
            Thread.sleep(100);
        }
    }

    /** Looks until the screen has filled in, unless it is one that never stands still. */
    private List<int[]> settle() throws InterruptedException {
        List<int[]> now = look();
        for (int looks = 0; looks < 10; looks++) {
            Thread.sleep(700);
            List<int[]> earlier = now;
            now = look();
            if (changed(earlier, now) == 0) {
                break;
            }
        }
        return now;
    }

    /** The share of the pixels that differ. */
    private static double changed(List<int[]> before, List<int[]> now) {
        return IntStream.range(0, ROWS.length)
                .flatMap(row ->
                        IntStream.range(0, now.get(row).length).map(x -> before.get(row)[x] == now.get(row)[x] ? 0 : 1))
                .average()
                .orElseThrow();
    }

    private List<int[]> look() {
        return IntStream.of(ROWS).mapToObj(robot::row).toList();
    }

    private String command(String input, String... arguments) throws Exception {
        ProcessBuilder builder = parlour(terminal, arguments)
                .redirectInput(
                        Files.writeString(place.resolve("input.txt"), input).toFile());
        builder.environment().remove("DISPLAY");
        Run run = Run.of(builder);
        assertThat(run)
                .as("%s", builder.command())
                .extracting(Run::exit, Run::err)
                .containsExactly(0, "");
        return run.out();
    }

    private ProcessBuilder parlour(List<String> launcher, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(launcher.stream(), Stream.of(arguments)).toList());
        builder.environment()
                .keySet()
                .removeIf(key -> !key.matches("(?i)DISPLAY|XAUTHORITY|SystemRoot|SystemDrive|WINE.*"));
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        "/nowhere",
                        "LANG",
                        "C.UTF-8",
                        "HOME",
                        place.toString(),
                        "TMP",
                        place.toString(),
                        "PARLOUR_HOME",
                        place.resolve("data").toString()));
        return builder.directory(place.toFile());
    }
}
