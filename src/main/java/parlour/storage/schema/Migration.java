package parlour.storage.schema;

import java.sql.SQLException;
import java.util.function.DoubleConsumer;
import parlour.storage.tables.Sql;

/** Takes a database from one format to the next, inside the caller's transaction. Once released it never changes. */
public interface Migration {
    /** A long one tells {@code progress} now and then how far it has come, from 0 to 1. */
    void run(Sql sql, DoubleConsumer progress) throws SQLException;
}
