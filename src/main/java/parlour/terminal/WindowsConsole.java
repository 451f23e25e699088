package parlour.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.function.Function;
import org.jline.nativ.Kernel32;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/**
 * The console of Windows, which takes neither UTF-8 nor, until it is asked, escape sequences. No other system loads this
 * class, or JLine.
 */
record WindowsConsole(LineReader lines, PrintWriter out, PrintWriter err) implements Streams {

    /** The standard streams. Those that are files or pipes stay UTF-8. */
    static Streams orRedirected() {
        try {
            TerminalProvider system = TerminalProvider.load(TerminalBuilder.PROP_PROVIDER_JNI);
            Function<SystemStream, Charset> charsets = stream -> system.isSystemStream(stream) ? codePage() : UTF_8;
            Streams bytes = ByteStreams.standard(
                    charsets.apply(SystemStream.Input),
                    charsets.apply(SystemStream.Output),
                    charsets.apply(SystemStream.Error));
            // JLine needs both ends. With one redirected, the other has the letters of the console's code page.
            if (!system.isSystemStream(SystemStream.Input) || !system.isSystemStream(SystemStream.Output)) {
                return bytes;
            }
            LineReader lines = lineReader();
            PrintWriter out = lines.getTerminal().writer();
            return new WindowsConsole(lines, out, system.isSystemStream(SystemStream.Error) ? out : bytes.err());
        } catch (IOException | RuntimeException | LinkageError e) {
            // As when JLine cannot unpack its native library. Plain text still works.
            System.getLogger(WindowsConsole.class.getName()).log(System.Logger.Level.DEBUG, "No console support", e);
            return ByteStreams.standard(UTF_8, UTF_8, UTF_8);
        }
    }

    @Override
    public Optional<String> readLine(String prompt) {
        lines.getTerminal().resume();
        try {
            // JLine's prompts are patterns, and a pack may name a weapon anything.
            return Optional.of(lines.readLine(prompt.replace("%", "%%")));
        } catch (EndOfFileException | UserInterruptException leaving) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<IOException> outputFailure() {
        return Optional.empty();
    }

    private static LineReader lineReader() throws IOException {
        return LineReaderBuilder.builder()
                .terminal(TerminalBuilder.builder()
                        .system(true)
                        .provider(TerminalBuilder.PROP_PROVIDER_JNI)
                        .dumb(false)
                        // So that Ctrl+C ends the process, and saves, as it does elsewhere.
                        .nativeSignals(false)
                        // Asking the console about them would delay every command.
                        .graphemeCluster(false)
                        // Keys that are typed ahead stay for the shell, unless a line is asked for.
                        .paused(true)
                        .build())
                // Or "!" and a backslash in an answer would mean what they do to a shell.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                // Several pasted lines are several answers.
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .build();
    }

    private static Charset codePage() {
        String name = "cp" + Kernel32.GetConsoleOutputCP();
        return Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
    }
}
