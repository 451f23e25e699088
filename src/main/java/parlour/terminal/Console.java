package parlour.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.Unprintable;
import parlour.system.OperatingSystem;
import parlour.words.Words;

/** The three standard streams, with plain line feeds, and in UTF-8 anywhere but on the console of Windows. */
public final class Console {
    private final Supplier<Streams> opener;
    private final boolean interactive;
    private final boolean colourful;
    private @Nullable Streams streams;

    public Console(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
        this(in, out, err, interactive, false);
    }

    public Console(InputStream in, OutputStream out, OutputStream err, boolean interactive, boolean colourful) {
        this(
                () -> new ByteStreams(new InputStreamReader(in, UTF_8), out, UTF_8, new OutputStreamWriter(err, UTF_8)),
                interactive,
                colourful);
    }

    private Console(Supplier<Streams> opener, boolean interactive, boolean colourful) {
        this.opener = opener;
        this.interactive = interactive;
        this.colourful = colourful;
    }

    public static Console standard() {
        boolean terminal = onTerminal();
        boolean colourful = terminal
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(System.getenv("TERM"));
        Supplier<Streams> opener = () -> OperatingSystem.CURRENT == OperatingSystem.WINDOWS
                ? WindowsConsole.orRedirected()
                : ByteStreams.standard(UTF_8, UTF_8, UTF_8);
        return new Console(opener, terminal, colourful);
    }

    /** Prints results, a line each, and flushes them. */
    public void say(String... lines) {
        for (String line : lines) {
            out().print(line);
            out().print('\n');
        }
        out().flush();
    }

    /** Prints a problem as one line, with anything that would act on a terminal made harmless. */
    public void complain(String problem) {
        err().print(Unprintable.CHARACTER.matcher(problem).replaceAll("�") + "\n");
        err().flush();
    }

    /** Asks until {@code reader} accepts an answer, giving its {@link BadInput} as the hint. Empty at the end of input. */
    public <T> Optional<T> ask(String prompt, Words hints, Function<String, T> reader) {
        while (!outputClosed()) {
            // With no one typing, nothing echoes a line end, and results must still start their own lines.
            Optional<String> line =
                    streams().readLine(prompt + (interactive ? " " : "\n")).map(String::strip);
            if (line.isEmpty()) {
                if (interactive) {
                    say("");
                }
                break;
            }
            try {
                return line.map(reader);
            } catch (BadInput fault) {
                complain(hints.say(fault));
            }
        }
        return Optional.empty();
    }

    /** Whether a person is at a terminal, as opposed to a script at a pipe. */
    public boolean interactive() {
        return interactive;
    }

    /** Whether escape sequences for colour are welcome. */
    public boolean colourful() {
        return colourful;
    }

    /** Why results were lost, if they were. A reader that has left is no failure. */
    public Optional<IOException> outputFailure() {
        out().flush();
        return streams().outputFailure();
    }

    /** Whether nothing more can be written, as after {@code | head}. */
    public boolean outputClosed() {
        return out().checkError();
    }

    public PrintWriter out() {
        return streams().out();
    }

    public PrintWriter err() {
        return streams().err();
    }

    public Words words() {
        return Words.shared(Locale.ROOT);
    }

    /** The next line without its surrounding space, or empty at the end of input. */
    public Optional<String> readLine() {
        return streams().readLine("").map(String::strip);
    }

    /** Opened on first use, so that the window does not wait for a console that it never writes to. */
    private synchronized Streams streams() {
        if (streams == null) {
            streams = opener.get();
        }
        return streams;
    }

    /** JDK 22 to 24 give a console even to a pipe, and tell the two apart with a method that JDK 17 lacks. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean onTerminal() {
        java.io.Console console = System.console();
        try {
            return console != null
                    && (boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJdk) {
            return true;
        }
    }
}
