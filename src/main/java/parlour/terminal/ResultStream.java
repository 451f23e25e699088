package parlour.terminal;

import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileLock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.system.OperatingSystem;

/** Standard output. It remembers why a write failed, which a {@code PrintWriter} hides. */
final class ResultStream extends FilterOutputStream {
    private @Nullable IOException failure;

    ResultStream(OutputStream out) {
        super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    /** Empty if all was written, or if only a pipe's reader has left, as {@code head} does. */
    Optional<IOException> failure() {
        return Optional.ofNullable(failure).filter(any -> !isPipe());
    }

    /** The exception's text is in the system's language, so a pipe is known by what it cannot do. */
    private boolean isPipe() {
        if (!(out instanceof FileOutputStream file)) {
            return false;
        }
        try {
            // Windows gives even a pipe a position, but lets no one lock it.
            if (OperatingSystem.CURRENT == OperatingSystem.WINDOWS) {
                FileLock lock = file.getChannel().tryLock();
                if (lock != null) {
                    lock.release();
                }
            }
            return file.getChannel().position() < 0;
        } catch (IOException notAFile) {
            return true;
        }
    }
}
