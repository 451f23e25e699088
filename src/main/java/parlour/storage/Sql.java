package parlour.storage;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** JDBC without its ceremony. Values always travel as parameters, so players' text is never read as SQL. */
final class Sql implements AutoCloseable {
    private final Connection connection;

    /** Reads the result's present row. */
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    Sql(Connection connection) {
        this.connection = connection;
    }

    /** For what the driver offers beyond SQL. It stays this object's to close. */
    Connection connection() {
        return connection;
    }

    <T> List<T> list(String query, Row<T> reader, @Nullable Object... values) throws SQLException {
        List<T> list = new ArrayList<>();
        each(query, reader, list::add, values);
        return list;
    }

    /** Hands on each row as it is read, so that a long result is never held. */
    <T> void each(String query, Row<T> reader, Consumer<T> use, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            bind(statement, values);
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    use.accept(reader.read(rows));
                }
            }
        }
    }

    /** The one number that the query gives. */
    long number(String query, @Nullable Object... values) throws SQLException {
        return list(query, row -> row.getLong(1), values).get(0);
    }

    /** Returns how many rows changed. */
    int update(String change, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(change)) {
            bind(statement, values);
            return statement.executeUpdate();
        }
    }

    /** Runs one or more statements that take no values. */
    void script(String statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        }
    }

    <T> T transaction(String begin, Database.Work<T> work) throws SQLException {
        script(begin);
        try {
            T result = work.run(this);
            script("COMMIT");
            return result;
        } catch (SQLException | RuntimeException e) {
            try {
                script("ROLLBACK");
            } catch (SQLException alreadyRolledBack) {
                e.addSuppressed(alreadyRolledBack);
            }
            throw e;
        }
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            // Whatever was committed is in the log, which the next connection reads.
            System.getLogger(Sql.class.getName()).log(System.Logger.Level.DEBUG, "The database did not close", e);
        }
    }

    private static void bind(PreparedStatement statement, @Nullable Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
    }
}
