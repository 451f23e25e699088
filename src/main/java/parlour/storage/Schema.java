package parlour.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.Objects;
import parlour.match.StoreException;

/** Brings a database up to the present format. Each format is one script, and a released script never changes. */
final class Schema {
    static final int VERSION = 1;

    /** How many facts a round has room for. */
    static final int FACTS = 6;

    private Schema() {}

    static void refuseIfNewer(Sql sql, DataFolder folder) throws SQLException {
        if (version(sql) > VERSION) {
            throw new StoreException("trouble.stop.newer", folder.database());
        }
    }

    static void migrate(Sql sql, DataFolder folder) throws SQLException {
        if (version(sql) == VERSION) {
            return;
        }
        sql.transaction("BEGIN IMMEDIATE", locked -> {
            // Read again under the lock: another process may have been first.
            refuseIfNewer(locked, folder);
            for (long next = version(locked) + 1; next <= VERSION; next++) {
                locked.script(script(next));
                locked.script("PRAGMA user_version = " + next);
            }
            return VERSION;
        });
    }

    private static long version(Sql sql) throws SQLException {
        return sql.number("PRAGMA user_version");
    }

    private static String script(long version) {
        try (InputStream in = Objects.requireNonNull(Schema.class.getResourceAsStream("format-" + version + ".sql"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
