package parlour.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import parlour.app.Run;
import parlour.storage.Folders;

/**
 * Tries the packaged app as a player would meet it: away from the checkout, on a path with spaces, with no Java on the
 * PATH. Then the same with the jar. It needs a display of at least 1280 by 720.
 */
public final class Smoke {
    private static final int[] ROWS =
            IntStream.iterate(110, y -> y < 720, y -> y + 40).toArray();

    private final DisplayRobot robot;
    private final Path place;
    private final List<String> launcher;

    private Smoke(DisplayRobot robot, Path place, List<String> launcher) throws IOException {
        this.robot = robot;
        this.place = Files.createDirectory(place);
        this.launcher = launcher;
    }

    public static void main(String[] arguments) throws Exception {
        Path away = Files.createTempDirectory("parlour smoke ");
        try {
            DisplayRobot robot = new DisplayRobot();
            Folders.copy(Path.of("target/dist/parlour"), away.resolve("the app"));
            new Smoke(
                            robot,
                            away.resolve("for the app"),
                            List.of(away.resolve("the app/bin/parlour").toString()))
                    .run();

            Path jar = Files.copy(Path.of("target/parlour.jar"), away.resolve("the jar.jar"));
            new Smoke(robot, away.resolve("for the jar"), javaWith(jar)).run();
            Path unreachable =
                    Files.move(jar, Files.createDirectory(away.resolve("wow!")).resolve("the jar.jar"));
            ProcessBuilder refused = new ProcessBuilder(javaWith(unreachable));
            refused.environment().put("PARLOUR_HOME", away.resolve("data").toString());
            assertThat(Run.of(refused).err()).hasLineCount(1).contains("ends in \"!\"");
        } finally {
            ProcessHandle.current().children().forEach(ProcessHandle::destroy);
            Platform.exit();
            Folders.delete(away);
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
        System.out.println("Every command and screen works from " + launcher);
    }

    private void commands() throws Exception {
        assertThat(command("", "--version")).startsWith("Parlour ");
        assertThat(command("", "dice", "--rounds", "3", "--player1", "Zoë")).contains("GAME OVER!!");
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
        assertThat(command("", "history")).contains(",dice,", ",rps,", ",texty,", "Zoë");
        String match = command("", "match", "list").lines().toList().get(1).split(",")[0];
        command("", "match", "export", match, "a match.parlour");
        command("", "match", "verify", "a match.parlour");
        command("", "match", "import", "a match.parlour");
    }

    private void screens() throws Exception {
        Path printed = place.resolve("printed.txt");
        List<int[]> desktop = look();
        Process window = parlour()
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile())
                .start();
        robot.await(ROWS[1], DisplayRobot.unlike(desktop.get(1)));
        robot.point(1_100, 8);
        robot.click();
        for (KeyCode game : List.of(KeyCode.DIGIT1, KeyCode.DIGIT2, KeyCode.DIGIT3, KeyCode.DIGIT4)) {
            go(KeyCode.CONTROL, game);
            go(KeyCode.ENTER);
            go(KeyCode.F1);
            go(KeyCode.ESCAPE);
        }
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
        assertThat(window.isAlive()).isTrue();
        window.destroy();
        window.waitFor();
        robot.await(ROWS[1], now -> Arrays.equals(now, desktop.get(1)));

        assertThat(printed).isEmptyFile();
        assertThat(place.resolve("data/errors.log")).doesNotExist();
        assertThat(command("", "match", "list"))
                .as("Pong is played only in the window")
                .contains(",pong,");
    }

    /** Presses the keys and waits for another screen. */
    private void go(KeyCode... chord) throws InterruptedException {
        List<int[]> before = look();
        // Until the last screen has filled in, unless it is one that never stands still.
        for (int looks = 0; looks < 10; looks++) {
            Thread.sleep(700);
            List<int[]> earlier = before;
            before = look();
            if (changed(earlier, before) == 0) {
                break;
            }
        }
        robot.press(chord);
        for (int looks = 0; changed(before, look()) < 0.05; looks++) {
            assertThat(looks).as("%s leads to another screen", List.of(chord)).isLessThan(300);
            Thread.sleep(100);
        }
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
        ProcessBuilder builder = parlour(arguments)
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

    private ProcessBuilder parlour(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(launcher.stream(), Stream.of(arguments)).toList());
        builder.environment().keySet().retainAll(Set.of("DISPLAY", "XAUTHORITY"));
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        "/nowhere",
                        "LANG",
                        "C.UTF-8",
                        "HOME",
                        place.toString(),
                        "PARLOUR_HOME",
                        place.resolve("data").toString()));
        return builder.directory(place.toFile());
    }
}
