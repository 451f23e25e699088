package parlour.storage;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteErrorCode;

/** A connection for questions that can be called off while SQLite is still working on them. */
final class Reading implements AutoCloseable {
    /** Of SQLite's virtual machine: well under a millisecond. */
    private static final int STEPS_BETWEEN_CHECKS = 1_000;

    private final Database database;
    private BooleanSupplier cancelled = () -> false;

    Reading(DataFolder folder) {
        database = new Database(folder);
    }

    <T> T unless(BooleanSupplier calledOff, Supplier<T> questions) {
        BooleanSupplier before = cancelled;
        cancelled = calledOff;
        try {
            return questions.get();
        } finally {
            cancelled = before;
        }
    }

    /** Runs the work on one snapshot of the database. */
    <T> T read(Database.Work<T> work) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        return database.read(sql -> {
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
        });
    }

    @Override
    public void close() {
        database.close();
    }
}
