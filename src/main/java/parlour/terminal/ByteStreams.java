package parlour.terminal;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Optional;

/** Files, pipes, and every terminal but the console of Windows. */
final class ByteStreams implements Streams {
    /** No answer is longer; the rest of a runaway line is dropped, not held in memory. */
    private static final int LONGEST_LINE = 4_096;

    private final BufferedReader in;
    private final ResultStream results;
    private final PrintWriter out;
    private final PrintWriter err;

    ByteStreams(Reader in, OutputStream out, Charset outCharset, Writer err) {
        this.in = new BufferedReader(in);
        results = new ResultStream(out);
        this.out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(results, outCharset)));
        this.err = new PrintWriter(err);
    }

    static Streams standard(Charset in, Charset out, Charset err) {
        return new ByteStreams(
                new InputStreamReader(System.in, in),
                // Not System.out, which would hide a closed pipe.
                new FileOutputStream(FileDescriptor.out),
                out,
                new OutputStreamWriter(System.err, err));
    }

    @Override
    public PrintWriter out() {
        return out;
    }

    @Override
    public PrintWriter err() {
        return err;
    }

    @Override
    public Optional<String> readLine(String prompt) {
        out.print(prompt);
        out.flush();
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
            return Optional.of(line.toString());
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<IOException> outputFailure() {
        return results.failure();
    }
}
