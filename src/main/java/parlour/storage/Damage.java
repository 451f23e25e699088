package parlour.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import org.sqlite.SQLiteErrorCode;

/** Recognises a damaged database, and moves it out of the way. */
final class Damage {
    private Damage() {}

    /** For a file that SQLite can read but that is not Parlour's. */
    static SQLException found(String what) {
        return new SQLException(what, null, SQLiteErrorCode.SQLITE_CORRUPT.code);
    }

    static boolean caused(SQLException fault) {
        return fault.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
                || fault.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code;
    }

    /** Where the damaged file now is, or empty if another connection got there first. */
    static Optional<Path> setAside(DataFolder folder, FileIdentity damaged) throws IOException {
        FolderLock lock = FolderLock.take(folder);
        try (lock) {
            if (!damaged.equals(FileIdentity.of(folder.database()))) {
                return Optional.empty();
            }
            Path aside = folder.unusedName("history-damaged", ".db");
            Files.move(folder.database(), aside);
            // The log may hold the latest rounds, and SQLite finds it by its name.
            if (Files.exists(log(folder.database()))) {
                Files.move(log(folder.database()), log(aside));
            }
            Files.deleteIfExists(Path.of(folder.database() + "-shm"));
            return Optional.of(aside);
        }
    }

    static Path log(Path database) {
        return Path.of(database + "-wal");
    }
}
