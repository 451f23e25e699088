package parlour.storage;

import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** One connection to the history, opened when first needed and again after a failure. Not for sharing between threads. */
final class Database implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 10_000;

    private final DataFolder folder;
    private @Nullable Sql open;

    /** Work on an open connection. */
    interface Work<T> {
        T run(Sql sql) throws SQLException;
    }

    Database(DataFolder folder) {
        this.folder = folder;
    }

    /** Runs the work on one snapshot of the database. */
    <T> T read(Work<T> work) {
        return attempt(sql -> sql.transaction("BEGIN", work));
    }

    /** Runs the work as one transaction, after any other writer's. */
    <T> T write(Work<T> work) {
        return attempt(sql -> sql.transaction("BEGIN IMMEDIATE", work));
    }

    @Override
    public void close() {
        Sql closing = open;
        open = null;
        if (closing != null) {
            closing.close();
        }
    }

    private <T> T attempt(Work<T> work) {
        try {
            return work.run(connection());
        } catch (SQLException | IOException e) {
            close();
            throw folder.trouble(e);
        }
    }

    private Sql connection() throws SQLException, IOException {
        if (open == null) {
            folder.create();
            SQLiteConfig config = new SQLiteConfig();
            config.setBusyTimeout(PATIENCE_MILLIS);
            config.enforceForeignKeys(true);
            // With a write-ahead log this survives a killed process without waiting for the disk at each round.
            config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
            // As a URI, so that a "?" in a folder's name is not read as the start of options.
            Sql sql = new Sql(
                    config.createConnection("jdbc:sqlite:" + folder.database().toUri()));
            try {
                Schema.refuseIfNewer(sql, folder);
                useWriteAheadLog(sql);
                Schema.migrate(sql, folder);
            } catch (SQLException | RuntimeException e) {
                sql.close();
                throw e;
            }
            open = sql;
        }
        return open;
    }

    /** SQLite does not wait its turn for this change, which matters when several first starts coincide. */
    private static void useWriteAheadLog(Sql sql) throws SQLException {
        for (int waited = 0; ; waited += 20) {
            try {
                sql.script("PRAGMA journal_mode = WAL");
                return;
            } catch (SQLException e) {
                if (e.getErrorCode() != SQLiteErrorCode.SQLITE_BUSY.code || waited > PATIENCE_MILLIS) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
            }
        }
    }
}
