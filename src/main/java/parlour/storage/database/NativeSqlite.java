package parlour.storage.database;

import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sqlite.SQLiteJDBCLoader;
import parlour.storage.folder.DataFolder;

/** Loads SQLite's native library, which outside the packaged app the driver unpacks into the temporary folder. */
final class NativeSqlite {
    // Held here because the logging system keeps its loggers only weakly.
    private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

    private NativeSqlite() {}

    static synchronized void load(DataFolder folder) throws IOException {
        // The driver prints a trace for each failure that it also throws.
        DRIVER_LOG.setLevel(Level.OFF);
        // The packaged app has it beside Java's own libraries. The driver looks there first, and then in its jar.
        System.setProperty("org.sqlite.lib.path", System.getProperty("sun.boot.library.path"));
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError fullOrNotExecutable) {
            System.setProperty("org.sqlite.tmpdir", folder.path().toString());
            try {
                SQLiteJDBCLoader.initialize();
            } catch (Exception | LinkageError e) {
                throw new IOException("SQLite cannot be unpacked there or in the temporary folder", e);
            }
        }
    }
}
