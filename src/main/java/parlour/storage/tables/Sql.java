package parlour.storage.tables;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** JDBC without its ceremony. Values always travel as parameters, so players' text is never read as SQL. */
public final class Sql implements AutoCloseable {
    private final Connection connection;

    /** Preparing a statement costs more than running it, which counts when a match has thousands of rounds. */
    private final Map<String, PreparedStatement> updates = new HashMap<>();

    /** Reads the result's present row. */
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Work on an open connection. */
    public interface Work<T> {
        T run(Sql sql) throws SQLException;
    }

    private Sql(Connection connection) {
        this.connection = connection;
    }

    /** Opens a database, or creates an empty one. It waits this long for another connection's lock. */
    public static Sql open(Path file, int patienceMillis) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(patienceMillis);
        config.setGetGeneratedKeys(false);
        return new Sql(config.createConnection("jdbc:sqlite:" + address(file.toUri())));
    }

    /**
     * A URI, so that a "?" in a folder's name is not read as the start of options. SQLite refuses one that names a host,
     * so the server of a Windows share goes into the path.
     */
    private static String address(URI file) {
        return file.getRawAuthority() == null
                ? file.toString()
                : "file:////" + file.getRawAuthority() + file.getRawPath();
    }

    public static Sql inMemory() throws SQLException {
        return new Sql(new SQLiteConfig().createConnection("jdbc:sqlite::memory:"));
    }

    /** For what the driver offers beyond SQL. It stays this object's to close. */
    public Connection connection() {
        return connection;
    }

    public <T> List<T> list(String query, Row<T> reader, @Nullable Object... values) throws SQLException {
        List<T> list = new ArrayList<>();
        each(query, reader, list::add, values);
        return list;
    }

    /** Hands on each row as it is read, so that a long result is never held. */
    public <T> void each(String query, Row<T> reader, Consumer<T> use, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            bind(statement, values);
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    use.accept(reader.read(rows));
                }
            }
        }
    }

    public <T> Optional<T> first(String query, Row<T> reader, @Nullable Object... values) throws SQLException {
        return list(query, reader, values).stream().findFirst();
    }

    /** The one number that the query gives. */
    public long number(String query, @Nullable Object... values) throws SQLException {
        return list(query, row -> row.getLong(1), values).get(0);
    }

    /** Returns how many rows changed. */
    public int update(String change, @Nullable Object... values) throws SQLException {
        // Out of the map while it runs, because the driver closes a statement that fails.
        PreparedStatement known = updates.remove(change);
        PreparedStatement statement = known == null ? connection.prepareStatement(change) : known;
        bind(statement, values);
        int changed = statement.executeUpdate();
        updates.put(change, statement);
        return changed;
    }

    /** As many question marks, for a list of values. */
    public static String marks(int count) {
        return String.join(", ", Collections.nCopies(count, "?"));
    }

    /** Runs one or more statements that take no values. */
    public void script(String statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        }
    }

    public <T> T transaction(String begin, Work<T> work) throws SQLException {
        script(begin);
        try {
            T result = work.run(this);
            script("COMMIT");
            return result;
        } catch (SQLException | RuntimeException | Error e) {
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
