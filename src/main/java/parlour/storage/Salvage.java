package parlour.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.sqlite.SQLiteConfig;
import parlour.match.Deleted;
import parlour.match.StoreException;

/** Copies what can still be read of a damaged database into the new one, so that one bad page costs only its matches. */
final class Salvage {
    private final Sql damaged;
    private final Database fresh;
    private int rescued;

    /** A read that may meet the damage. */
    private interface Attempt {
        void run() throws SQLException;
    }

    private Salvage(Sql damaged, Database fresh) {
        this.damaged = damaged;
        this.fresh = fresh;
    }

    /** Returns how many matches were rescued. The damaged file is only read. */
    static int copy(Path file, Schema schema, Database fresh) {
        String options = Files.exists(Damage.log(file)) ? "?mode=ro" : "?immutable=1";
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        try (Sql damaged = new Sql(config.createConnection("jdbc:sqlite:" + file.toUri() + options))) {
            // Without this SQLite refuses the whole of a file that is shorter than its header says.
            damaged.script("PRAGMA writable_schema = ON");
            return schema.isCurrent(damaged) ? new Salvage(damaged, fresh).copyAll() : 0;
        } catch (SQLException unreadable) {
            return 0;
        }
    }

    private int copyAll() {
        List<String> ids = new ArrayList<>();
        asFarAsPossible(() -> damaged.each("SELECT id FROM matches ORDER BY ref", row -> row.getString(1), ids::add));
        for (String id : ids) {
            asFarAsPossible(() -> {
                Deleted rows = RowCopies.of(damaged, id);
                fresh.write(sql -> RowCopies.putBack(sql, rows));
                rescued++;
            });
        }
        asFarAsPossible(() -> damaged.each(
                "SELECT name_key, name, played_at FROM people",
                row -> new Object[] {row.getString(1), row.getString(2), row.getLong(3)},
                person -> fresh.write(sql -> sql.update("INSERT OR IGNORE INTO people VALUES (?, ?, ?)", person))));
        return rescued;
    }

    private static void asFarAsPossible(Attempt attempt) {
        try {
            attempt.run();
        } catch (SQLException | StoreException e) {
            // What is not rescued stays in the damaged file.
            System.getLogger(Salvage.class.getName()).log(System.Logger.Level.DEBUG, "Not rescued", e);
        }
    }
}
