package parlour.storage.database;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sqlite.SQLiteErrorCode;
import parlour.match.StoreException;
import parlour.storage.folder.DataFolder;
import parlour.storage.salvage.Rescue;
import parlour.storage.salvage.Salvage;
import parlour.storage.schema.Schema;
import parlour.storage.tables.Sql;

/** Creates the database's file, recognises a damaged one, and replaces it. The caller holds the {@link FolderLock}. */
final class DatabaseFile {
    private static final int PAGE = 4_096;
    private static final String DAMAGED = "history-damaged";

    /** SQLite finds a database's logs by these endings. */
    private static final List<String> LOGS = List.of("-wal", "-journal");

    private DatabaseFile() {}

    /** For a file that SQLite would accept, but that is not as Parlour left it. */
    static SQLException damage(String what) {
        return new SQLException(what, null, SQLiteErrorCode.SQLITE_CORRUPT.code);
    }

    static boolean isDamage(SQLException fault) {
        return fault.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
                || fault.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code;
    }

    /** It never has its name while empty, so an empty one has been cut short. */
    static void create(DataFolder folder) throws SQLException, IOException {
        delete(folder.draftDatabase());
        try (Sql sql = Sql.open(folder.draftDatabase(), 0)) {
            Schema.create(sql, Schema.CURRENT.version());
        }
        delete(folder.database());
        Files.move(folder.draftDatabase(), folder.database());
    }

    /** SQLite notices missing pages, but takes an empty file for a new one and fills up half a page with zeros. */
    static boolean isCutShort(Path database) throws IOException {
        long size = Files.size(database);
        // A write that failed halfway is no damage while there is a log to mend it from.
        return size == 0 || (size % PAGE != 0 && LOGS.stream().allMatch(log -> new File(database + log).length() == 0));
    }

    /** The damaged files that have been set aside so far. */
    static Set<Path> setAside(DataFolder folder) throws IOException {
        try (Stream<Path> files = Files.list(folder.path())) {
            return files.filter(file -> file.getFileName().toString().startsWith(DAMAGED))
                    .collect(Collectors.toSet());
        }
    }

    /** Keeps the damaged file under a name of its own, puts what can be rescued in its place, and tells the player. */
    static void replaceDamaged(DataFolder folder) throws SQLException, IOException {
        Path database = folder.database();
        Path aside = folder.unusedName(DAMAGED, ".db");
        Rescue rescue;
        try {
            delete(folder.draftDatabase());
            rescue = Salvage.copy(database, folder.draftDatabase());
            Files.move(database, aside);
        } catch (SQLException | IOException e) {
            delete(folder.draftDatabase());
            throw e;
        }
        for (String log : LOGS) {
            if (Files.exists(Path.of(database + log))) {
                Files.move(Path.of(database + log), Path.of(aside + log));
            }
        }
        delete(database);
        Files.move(folder.draftDatabase(), database);
        folder.tell(new StoreException("trouble.damagedDatabase", aside, rescue.describe()));
    }

    /** With its logs, which SQLite would otherwise play into the next database of that name. */
    private static void delete(Path database) throws IOException {
        for (String ending : List.of("", "-wal", "-shm", "-journal")) {
            Files.deleteIfExists(Path.of(database + ending));
        }
    }
}
