package parlour.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import parlour.match.StoreException;

/**
 * Brings a database up to the present format.
 *
 * @param scripts one for each format, from 1; a released script never changes
 */
record Schema(List<String> scripts) {
    static final int VERSION = 1;

    /** How many facts a round has room for. */
    static final int FACTS = 6;

    static Schema current() {
        return new Schema(
                IntStream.rangeClosed(1, VERSION).mapToObj(Schema::script).toList());
    }

    boolean isCurrent(Sql sql) throws SQLException {
        return version(sql) == scripts.size();
    }

    void refuseIfNewer(Sql sql, DataFolder folder) throws SQLException {
        if (version(sql) > scripts.size()) {
            throw new StoreException("trouble.stop.newer", folder.database());
        }
    }

    /** Fails, having written nothing, unless the database is empty or one that this version can use. */
    void check(Sql sql, DataFolder folder) throws SQLException {
        refuseIfNewer(sql, folder);
        List<String> tables = sql.list("SELECT name FROM sqlite_schema WHERE type = 'table'", row -> row.getString(1));
        long version = version(sql);
        boolean blank = version == 0 && tables.isEmpty();
        if (!blank && (version < 1 || !tables.containsAll(List.of("matches", "inputs", "rounds", "people")))) {
            throw Damage.found("its tables are not Parlour's");
        }
    }

    /** Backs up, then runs every missing script in one transaction. The caller holds the {@link FolderLock}. */
    void migrate(Sql sql, DataFolder folder) throws SQLException {
        int from = (int) version(sql);
        if (from == scripts.size()) {
            return;
        }
        Path backup = folder.unusedName("history-format-" + from, ".db");
        try {
            if (from > 0) {
                sql.update("VACUUM INTO ?", backup.toString());
            }
            sql.transaction("BEGIN IMMEDIATE", locked -> {
                for (String script : scripts.subList(from, scripts.size())) {
                    locked.script(script);
                }
                locked.script("PRAGMA user_version = " + scripts.size());
                return scripts.size();
            });
        } catch (SQLException e) {
            // The database is as it was, and each retry would add another copy.
            try {
                Files.deleteIfExists(backup);
            } catch (IOException kept) {
                e.addSuppressed(kept);
            }
            throw e;
        }
    }

    private static long version(Sql sql) throws SQLException {
        return sql.number("PRAGMA user_version");
    }

    private static String script(int version) {
        try (InputStream in = Objects.requireNonNull(Schema.class.getResourceAsStream("format-" + version + ".sql"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
