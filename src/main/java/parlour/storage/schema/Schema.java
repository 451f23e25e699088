package parlour.storage.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import parlour.match.StoreException;
import parlour.storage.folder.DataFolder;
import parlour.storage.tables.Sql;

/**
 * The database's format, and the way to it from each earlier one.
 *
 * @param migrations from format 1 onwards
 */
public record Schema(List<Migration> migrations) {
    public static final Schema CURRENT = new Schema(List.of(new FormatTwoMigration()));

    /** A smaller history is migrated in about a second, which needs no word. */
    private static final long QUIET_BYTES = 5_000_000;

    public int version() {
        return migrations.size() + 1;
    }

    /** Fills an empty database with the tables of a format. */
    public static void create(Sql sql, int version) throws SQLException {
        sql.transaction("BEGIN", empty -> {
            empty.script(script(version));
            empty.script("PRAGMA user_version = " + version);
            return version;
        });
    }

    public void refuseIfNewer(Sql sql, DataFolder folder) throws SQLException {
        if (versionOf(sql) > version()) {
            throw new StoreException("trouble.stop.newer", folder.database());
        }
    }

    /** Whether it has a format and tables that Parlour could have given it. */
    public static boolean isParlours(Sql sql) throws SQLException {
        List<String> tables = sql.list("SELECT name FROM sqlite_schema WHERE type = 'table'", row -> row.getString(1));
        return versionOf(sql) >= 1 && tables.containsAll(List.of("matches", "inputs", "rounds"));
    }

    /** Backs up, then runs every missing migration in one transaction. The caller holds the {@link FolderLock}. */
    public void migrate(Sql sql, DataFolder folder) throws SQLException, IOException {
        int from = versionOf(sql);
        if (from == version()) {
            return;
        }
        long bytes = sql.number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
        DoubleConsumer progress = bytes > QUIET_BYTES ? folder.upgrading() : unheard -> {};
        progress.accept(0);
        try {
            migrateFrom(from, sql, folder, progress);
        } finally {
            progress.accept(1);
        }
    }

    private void migrateFrom(int from, Sql sql, DataFolder folder, DoubleConsumer progress)
            throws SQLException, IOException {
        Path backup = folder.unusedName("history-format-" + from, ".db");
        try {
            folder.makePrivate();
            Files.deleteIfExists(folder.draftDatabase());
            sql.update("VACUUM INTO ?", folder.draftDatabase().toString());
            Files.move(folder.draftDatabase(), backup);
            deleteEarlierCopies(backup, from);
            sql.transaction("BEGIN IMMEDIATE", locked -> runFrom(from, locked, progress));
        } catch (SQLException | RuntimeException e) {
            // The database is as it was, and each retry would add another copy.
            Files.deleteIfExists(folder.draftDatabase());
            Files.deleteIfExists(backup);
            throw e;
        }
        // The old tables' pages would otherwise leave the file twice its size.
        sql.script("VACUUM");
        sql.script("PRAGMA wal_checkpoint(TRUNCATE)");
    }

    /** A migration that was killed has left the very same backup. */
    private static void deleteEarlierCopies(Path backup, int format) throws IOException {
        try (DirectoryStream<Path> backups =
                Files.newDirectoryStream(backup.toAbsolutePath().getParent(), "history-format-" + format + "-*.db")) {
            for (Path other : backups) {
                if (!Files.isSameFile(other, backup) && Files.mismatch(other, backup) < 0) {
                    Files.delete(other);
                }
            }
        }
    }

    static String script(int version) {
        try (InputStream in = Objects.requireNonNull(Schema.class.getResourceAsStream("format-" + version + ".sql"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int runFrom(int from, Sql sql, DoubleConsumer progress) throws SQLException {
        List<Migration> missing = migrations.subList(from - 1, migrations.size());
        for (int i = 0; i < missing.size(); i++) {
            int done = i;
            missing.get(i).run(sql, share -> progress.accept(0.05 + 0.9 * (done + share) / missing.size()));
        }
        sql.script("PRAGMA user_version = " + version());
        return version();
    }

    private static int versionOf(Sql sql) throws SQLException {
        return (int) sql.number("PRAGMA user_version");
    }
}
