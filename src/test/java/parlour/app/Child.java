package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import parlour.Main;

/** A running process of Parlour that a test talks to. It has a temporary folder inside {@code scratch}. */
public final class Child implements AutoCloseable {
    private final Process process;
    private final BufferedReader out;
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private final List<String> printed = new ArrayList<>();

    private Child(Path scratch, Class<?> main, Path home, String... arguments) throws IOException {
        ProcessBuilder builder = Run.process(home, arguments);
        List<String> command = builder.command();
        command.set(command.indexOf(Main.class.getName()), main.getName());
        command.addAll(
                1,
                List.of(
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-Djava.io.tmpdir=" + Files.createDirectories(scratch.resolve("tmp")),
                        "-Dglass.platform=Monocle",
                        "-Dmonocle.platform=Headless",
                        "-Dprism.order=sw"));
        process = builder.start();
        out = process.inputReader(UTF_8);
        // A child that hangs fails its test instead of the whole build.
        CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(process::destroyForcibly);
    }

    public static Child terminal(Path scratch, Path home, String... arguments) throws IOException {
        return new Child(scratch, Main.class, home, arguments);
    }

    static Child of(Path scratch, Class<?> main, Path home, String... arguments) throws IOException {
        return new Child(scratch, main, home, arguments);
    }

    /** See {@link PongInAWindow}. */
    static Child window(Path scratch, Path home) throws IOException {
        return new Child(scratch, PongInAWindow.class, home);
    }

    long pid() {
        return process.pid();
    }

    void type(String text) throws IOException {
        process.getOutputStream().write(text.getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Reads until this many more lines have started with the prefix, and returns the last. */
    String await(String prefix, int times) throws IOException {
        for (int seen = 0; seen < times; ) {
            String line = out.readLine();
            if (line == null) {
                throw new AssertionError("It ended early: " + finish());
            }
            printed.add(line);
            seen += line.startsWith(prefix) ? 1 : 0;
        }
        return printed.get(printed.size() - 1);
    }

    /** Reads its standard error up to and including this text. */
    public void awaitError(String text) throws IOException {
        while (!errors.toString(UTF_8).contains(text)) {
            int next = process.getErrorStream().read();
            if (next < 0) {
                throw new AssertionError("It ended early: " + finish());
            }
            errors.write(next);
        }
    }

    /** Asks it to stop, as Ctrl+C does. */
    Run interrupt() {
        process.toHandle().destroy();
        return collect();
    }

    /** Kills it with no chance to tidy up. The result has all that it had printed. */
    public Run kill() {
        // Through the handle, which unlike the process leaves the pipes open to be read.
        process.toHandle().destroyForcibly();
        return collect();
    }

    /** Ends its input and waits for it. */
    Run finish() throws IOException {
        process.getOutputStream().close();
        return collect();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private Run collect() {
        out.lines().forEach(printed::add);
        try {
            process.getErrorStream().transferTo(errors);
            return new Run(process.onExit().join().exitValue(), String.join("\n", printed), errors.toString(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
