package parlour.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import parlour.match.StoreException;

/**
 * One connection to the history, opened when first needed, and again after a failure or when the file has been
 * replaced. Work that meets damage is run again on a fresh file. Not for sharing between threads.
 */
final class Database implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 10_000;
    private static final int TRIES = 3;

    private final DataFolder folder;
    private final Schema schema;
    private @Nullable Sql open;
    private FileIdentity opened = FileIdentity.MISSING;

    /** Work on an open connection. */
    interface Work<T> {
        T run(Sql sql) throws SQLException;
    }

    Database(DataFolder folder) {
        this(folder, Schema.current());
    }

    Database(DataFolder folder, Schema schema) {
        this.folder = folder;
        this.schema = schema;
    }

    /** Runs the work on one snapshot of the database. */
    <T> T read(Work<T> work) {
        return attempt("BEGIN", work);
    }

    /** Runs the work as one transaction, after any other writer's. */
    <T> T write(Work<T> work) {
        return attempt("BEGIN IMMEDIATE", work);
    }

    @Override
    public void close() {
        Sql closing = open;
        open = null;
        if (closing != null) {
            closing.close();
        }
    }

    private <T> T attempt(String begin, Work<T> work) {
        for (int tries = 1; ; tries++) {
            try {
                T result = connection().transaction(begin, sql -> {
                    // A newer Parlour may have migrated the file since it was opened.
                    schema.refuseIfNewer(sql, folder);
                    return work.run(sql);
                });
                // If another process set the file aside meanwhile, the work went with it.
                if (!replaced() || tries == TRIES) {
                    return result;
                }
            } catch (SQLException e) {
                close();
                if (!Damage.caused(e) || tries == TRIES) {
                    throw folder.trouble(e);
                }
                startAfresh();
            } catch (IOException e) {
                throw folder.trouble(e);
            }
        }
    }

    private boolean replaced() {
        return !opened.equals(FileIdentity.of(folder.database()));
    }

    private Sql connection() throws SQLException, IOException {
        if (open == null || replaced()) {
            close();
            NativeSqlite.load(folder);
            // Or a first start could meet another's half-made file, or pair a file being set aside with the new log.
            FolderLock lock = FolderLock.take(folder);
            try (lock) {
                open = connect();
            }
        }
        return open;
    }

    private Sql connect() throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(PATIENCE_MILLIS);
        // As a URI, so that a "?" in a folder's name is not read as the start of options.
        Sql sql = new Sql(
                config.createConnection("jdbc:sqlite:" + folder.database().toUri()));
        opened = FileIdentity.of(folder.database());
        try {
            schema.check(sql, folder);
            // With a write-ahead log, NORMAL survives a killed process without waiting for the disk at each round.
            sql.script("PRAGMA journal_mode = WAL");
            sql.script("PRAGMA synchronous = NORMAL");
            // A jump to the middle of a million rows sorts them all, which helper threads shorten by a third.
            sql.script("PRAGMA threads = 2");
            schema.migrate(sql, folder);
            // Only now: a migration that rebuilds a table must not set off its cascades.
            sql.script("PRAGMA foreign_keys = ON");
            return sql;
        } catch (SQLException | RuntimeException e) {
            sql.close();
            throw e;
        }
    }

    private void startAfresh() {
        Optional<Path> aside;
        try {
            aside = Damage.setAside(folder, opened);
        } catch (IOException e) {
            throw new StoreException("trouble.stop.damaged", folder.database(), DataFolder.reason(e)).because(e);
        }
        aside.ifPresent(file ->
                folder.tell(new StoreException("trouble.damagedDatabase", file, Salvage.copy(file, schema, this))));
    }
}
