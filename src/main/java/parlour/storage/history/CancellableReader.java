package parlour.storage.history;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteErrorCode;
import parlour.storage.database.Database;
import parlour.storage.folder.DataFolder;
import parlour.storage.tables.Sql;

/** A connection for questions that can be called off while SQLite is still working on them. Threads take turns. */
final class CancellableReader implements AutoCloseable {
    /** Of SQLite's virtual machine: well under a millisecond. */
    private static final int STEPS_BETWEEN_CHECKS = 1_000;

    private final Database database;
    private BooleanSupplier cancelled = () -> false;
    private boolean closed;

    CancellableReader(DataFolder folder) {
        database = new Database(folder);
    }

    synchronized <T> T unless(BooleanSupplier calledOff, Supplier<T> questions) {
        BooleanSupplier before = cancelled;
        cancelled = calledOff;
        try {
            return questions.get();
        } finally {
            cancelled = before;
        }
    }

    /** Runs the work on one snapshot of the database. */
    synchronized <T> T read(Sql.Work<T> work) {
        return database.read(cancellable(work));
    }

    /** See {@link Database#readOnce}. */
    synchronized <T> T readOnce(Sql.Work<T> work) {
        return database.readOnce(cancellable(work));
    }

    private <T> Sql.Work<T> cancellable(Sql.Work<T> work) {
        // A late question must not open the file again: Windows could then neither move nor delete it.
        if (closed || cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        return sql -> {
            Connection connection = sql.connection();
            ProgressHandler.setHandler(connection, STEPS_BETWEEN_CHECKS, new ProgressHandler() {
                @Override
                protected int progress() {
                    return cancelled.getAsBoolean() ? 1 : 0;
                }
            });
            try {
                return work.run(sql);
            } catch (SQLException e) {
                if (e.getErrorCode() == SQLiteErrorCode.SQLITE_INTERRUPT.code) {
                    throw new CancellationException();
                }
                throw e;
            } finally {
                ProgressHandler.clearHandler(connection);
            }
        };
    }

    @Override
    public synchronized void close() {
        closed = true;
        database.close();
    }
}
