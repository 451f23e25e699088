package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.Main;
import parlour.terminal.Console;

/** One run of the command line, inside the test's process. */
public record Run(int exit, String out, String err) {
    /** The launcher of the JDK that is running. */
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    public static Run of(Path home, String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, false);
        int exit = ParlourCommand.run(
                console,
                Stream.concat(Stream.of("--data-dir", home.toString()), Stream.of(arguments))
                        .toArray(String[]::new));
        return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Parlour as a process of its own, with no display. */
    public static ProcessBuilder process(Path home, String... arguments) {
        List<String> command =
                new ArrayList<>(java("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().remove("DISPLAY");
        builder.environment().put("PARLOUR_HOME", home.toString());
        return builder;
    }

    public static List<String> java(String... arguments) {
        return Stream.concat(
                        Stream.of(JAVA, "-XX:TieredStopAtLevel=1", "--enable-native-access=ALL-UNNAMED"),
                        Stream.of(arguments))
                .toList();
    }

    public static Run of(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.start();
        process.getOutputStream().close();
        CompletableFuture<String> err = CompletableFuture.supplyAsync(
                () -> process.errorReader(UTF_8).lines().collect(Collectors.joining("\n")));
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err.join());
    }

    public List<String> lines() {
        return out.lines().toList();
    }

    public List<String> linesStarting(String prefix) {
        return out.lines().filter(line -> line.startsWith(prefix)).toList();
    }
}
