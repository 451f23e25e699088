package parlour.storage.folder;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Optional;

/** Where the details of an unexpected exception go, so that the player need not see them. */
public final class ErrorLog {
    private static final int LARGEST = 1_000_000;

    private final DataFolder folder;
    private final String version;

    public ErrorLog(DataFolder folder, String version) {
        this.folder = folder;
        this.version = version;
    }

    /** Returns the file: the data folder's log, or else a temporary one, or none if nothing can be written. */
    public synchronized Optional<Path> write(Throwable failure) {
        String entry = entry(failure);
        try {
            folder.create();
            Path log = folder.path().resolve("errors.log");
            if (Files.exists(log) && Files.size(log) > LARGEST) {
                Files.move(log, log.resolveSibling("errors-older.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            return Optional.of(Files.writeString(log, entry, StandardOpenOption.CREATE, StandardOpenOption.APPEND));
        } catch (IOException unusable) {
            try {
                return Optional.of(Files.writeString(Files.createTempFile("parlour-errors-", ".log"), entry));
            } catch (IOException nowhere) {
                return Optional.empty();
            }
        }
    }

    private String entry(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return Instant.now() + " Parlour " + version + ", Java " + Runtime.version() + ", "
                + System.getProperty("os.name") + "\n" + trace + "\n";
    }
}
