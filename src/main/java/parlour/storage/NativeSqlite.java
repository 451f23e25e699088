package parlour.storage;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.time.Duration;
import java.time.Instant;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native library. Left alone, the driver unpacks it into the shared temporary folder, where a killed
 * process leaves it for good and simultaneous starts trip over each other's cleaning. So it gets a folder of its own,
 * which goes as soon as the library is in memory.
 */
final class NativeSqlite {
    private static final String PREFIX = "parlour-sqlite-";
    private static final String UNPACK_INTO = "org.sqlite.tmpdir";
    private static final Duration STALE = Duration.ofMinutes(1);

    // Held here because the logging system keeps its loggers only weakly.
    private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

    private static boolean loaded;

    private NativeSqlite() {}

    static synchronized void load(DataFolder folder) throws IOException {
        if (loaded) {
            return;
        }
        // The driver prints a trace for each failure that it also throws.
        DRIVER_LOG.setLevel(Level.OFF);
        try {
            loadFrom(Path.of(System.getProperty("java.io.tmpdir")));
        } catch (IOException fullOrNotExecutable) {
            folder.create();
            loadFrom(folder.path());
        }
        loaded = true;
    }

    private static void loadFrom(Path parent) throws IOException {
        Path own = Files.createTempDirectory(parent, PREFIX);
        System.setProperty(UNPACK_INTO, own.toString());
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError e) {
            throw new IOException("SQLite cannot be unpacked there or in the temporary folder", e);
        } finally {
            sweep(own);
        }
    }

    /** Also takes what was left by a process killed while loading, or on Windows, where a loaded library stays put. */
    private static void sweep(Path own) throws IOException {
        UserPrincipal user = Files.getOwner(own);
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(own.getParent(), PREFIX + "*")) {
            for (Path folder : folders) {
                try {
                    if (folder.equals(own) || abandoned(folder, user)) {
                        remove(folder);
                    }
                } catch (IOException inUseOrGone) {
                    System.getLogger(NativeSqlite.class.getName())
                            .log(System.Logger.Level.DEBUG, "Left for the next start", inUseOrGone);
                }
            }
        }
    }

    private static boolean abandoned(Path folder, UserPrincipal user) throws IOException {
        return Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                && Files.getOwner(folder).equals(user)
                && Files.getLastModifiedTime(folder).toInstant().plus(STALE).isBefore(Instant.now());
    }

    private static void remove(Path folder) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "sqlite-*")) {
            for (Path file : files) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }
}
