package parlour.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import parlour.core.BadInput;
import parlour.core.Unprintable;
import parlour.words.Words;

/** The three standard streams, in UTF-8 with plain line feeds whatever the system and locale. */
public final class Console {

    /** No answer is longer; the rest of a runaway line is dropped, not held in memory. */
    private static final int LONGEST_LINE = 4_096;

    private final BufferedReader in;
    private final ResultStream results;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean interactive;
    private final boolean colourful;

    public Console(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
        this(in, out, err, interactive, false);
    }

    public Console(InputStream in, OutputStream out, OutputStream err, boolean interactive, boolean colourful) {
        this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
        results = new ResultStream(out);
        this.out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(results, UTF_8)));
        this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8));
        this.interactive = interactive;
        this.colourful = colourful;
    }

    public static Console standard() {
        boolean terminal = onTerminal();
        boolean colourful = terminal
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(System.getenv("TERM"));
        // Not System.out, which would hide a closed pipe.
        return new Console(System.in, new FileOutputStream(FileDescriptor.out), System.err, terminal, colourful);
    }

    /** Prints results, a line each, and flushes them. */
    public void say(String... lines) {
        for (String line : lines) {
            out.print(line);
            out.print('\n');
        }
        out.flush();
    }

    /** Prints a problem as one line, with anything that would act on a terminal made harmless. */
    public void complain(String problem) {
        err.print(Unprintable.CHARACTER.matcher(problem).replaceAll("�") + "\n");
        err.flush();
    }

    /** Asks until {@code reader} accepts an answer, giving its {@link BadInput} as the hint. Empty at the end of input. */
    public <T> Optional<T> ask(String prompt, Words hints, Function<String, T> reader) {
        while (!outputClosed()) {
            // With no one typing, nothing echoes a line end, and results must still start their own lines.
            out.print(prompt + (interactive ? " " : "\n"));
            out.flush();
            Optional<String> line = readLine();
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
        out.flush();
        return results.failure();
    }

    /** Whether nothing more can be written, as after {@code | head}. */
    public boolean outputClosed() {
        return out.checkError();
    }

    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    public Words words() {
        return Words.shared(Locale.ROOT);
    }

    /** The next line without its surrounding space, or empty at the end of input. */
    public Optional<String> readLine() {
        try {
            StringBuilder line = new StringBuilder();
            int next = in.read();
            if (next < 0) {
                return Optional.empty();
            }
            for (; next >= 0 && next != '\n'; next = in.read()) {
                // Windows programs may start piped text with a byte-order mark.
                if (line.length() < LONGEST_LINE && next != '\uFEFF') {
                    line.append((char) next);
                }
            }
            return Optional.of(line.toString().strip());
        } catch (IOException unreadable) {
            return Optional.empty();
        }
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
