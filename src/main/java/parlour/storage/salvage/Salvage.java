package parlour.storage.salvage;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.match.Recording;
import parlour.storage.schema.Schema;
import parlour.storage.tables.PlayerRows;
import parlour.storage.tables.Sql;

/**
 * Copies every row that can be read in a damaged database into a new one of the same format. It goes page by page,
 * where SQLite would follow the trees and stop at the first break.
 */
public final class Salvage {
    /** Tables that triggers fill again. */
    private static final Set<String> DERIVED = Set.of("pairings", "sentences");

    private final DatabasePages pages;
    private final BitSet free;

    /** How many matches the damaged file's running totals tell of. */
    private long totalled;

    private Salvage(DatabasePages pages) throws IOException {
        this.pages = pages;
        free = pages.free();
    }

    /** The damaged file is only read, and {@code fresh} must not exist. */
    public static Rescue copy(Path damaged, Path fresh) throws SQLException, IOException {
        try (DatabasePages pages = new DatabasePages(damaged);
                Sql sql = Sql.open(fresh, 0)) {
            Salvage salvage = new Salvage(pages);
            int format = salvage.format();
            Schema.create(sql, format);
            sql.script("BEGIN");
            salvage.copyRows(sql);
            Rescue rescue = salvage.keepWholeMatches(sql, format);
            sql.script("COMMIT");
            return rescue;
        }
    }

    /** By the look of its matches and rounds, since the header that states it may be the damaged part. */
    private int format() throws SQLException, IOException {
        for (int format = Schema.CURRENT.version(); format >= 1; format--) {
            List<TableShape> shapes;
            try (Sql empty = Sql.inMemory()) {
                Schema.create(empty, format);
                shapes = TableShape.allOf(empty).stream()
                        .filter(shape ->
                                shape.name().equals("matches") || shape.name().equals("rounds"))
                        .toList();
            }
            for (int page = nextPage(1); page <= pages.count(); page = nextPage(page)) {
                if (RawRows.on(pages, page).stream()
                        .anyMatch(row -> shapes.stream().anyMatch(shape -> shape.fits(row)))) {
                    return format;
                }
            }
        }
        return Schema.CURRENT.version();
    }

    private void copyRows(Sql sql) throws SQLException, IOException {
        List<TableShape> shapes = TableShape.allOf(sql);
        int matchesColumn = (int) sql.number("SELECT cid FROM pragma_table_info('pairings') WHERE name = 'matches'");
        for (int page = nextPage(1); page <= pages.count(); page = nextPage(page)) {
            for (RawRows.Raw row : RawRows.on(pages, page)) {
                TableShape table = shapes.stream()
                        .filter(shape -> shape.fits(row))
                        .findFirst()
                        .orElse(null);
                if (table != null && !DERIVED.contains(table.name())) {
                    table.insert(sql, row);
                } else if (table != null
                        && table.name().equals("pairings")
                        && row.values().get(matchesColumn) instanceof Long matches) {
                    totalled += matches;
                }
            }
        }
    }

    /** The first page holds the schema and no rows. */
    private int nextPage(int after) {
        return free.nextClearBit(after + 1);
    }

    /** A match is rescued if its own row and all its rounds are. */
    private Rescue keepWholeMatches(Sql sql, int format) throws SQLException, IOException {
        long seen = sql.number(
                "SELECT count(*) FROM (SELECT ref FROM matches UNION SELECT match FROM rounds UNION SELECT match FROM inputs)");
        sql.script("""
                DELETE FROM matches WHERE rounds <> (SELECT count(*) FROM rounds WHERE match = ref)
                    OR status NOT IN ('UNFINISHED', 'ABANDONED', 'WON_BY_ONE', 'WON_BY_TWO', 'DRAWN')
                    OR EXISTS (SELECT 1 FROM rounds WHERE match = ref AND outcome NOT IN ('ONE', 'TWO', 'DRAW'));
                DELETE FROM rounds WHERE match NOT IN (SELECT ref FROM matches);
                DELETE FROM inputs WHERE match NOT IN (SELECT ref FROM matches)""");
        Set<Long> unplayable = withBrokenRecordings(sql);
        if (format > 1) {
            unplayable.addAll(sql.list(
                    "SELECT ref FROM matches WHERE pack NOT IN (SELECT digest FROM packs) AND pack IS NOT NULL",
                    row -> row.getLong(1)));
            restorePlayers(sql);
        }
        for (long match : unplayable) {
            sql.update("UPDATE matches SET status = 'ABANDONED' WHERE ref = ? AND status = 'UNFINISHED'", match);
        }
        int rescued = (int) sql.number("SELECT count(*) FROM matches");
        // Where the totals agree, any stray rows are those of deleted matches.
        long lost = totalled == rescued ? 0 : Math.max(seen, totalled) - rescued;
        return new Rescue(rescued, (int) lost, unplayable.size(), pages.cutShort());
    }

    private static Set<Long> withBrokenRecordings(Sql sql) throws SQLException {
        record Steps(long match, long missing) {}
        Set<Long> broken = new HashSet<>();
        sql.each(
                "SELECT ref, steps, (SELECT group_concat(runs, '') FROM inputs WHERE match = ref) FROM matches",
                row -> new Steps(row.getLong(1), row.getLong(2) - stepsIn(row.getString(3))),
                steps -> {
                    if (steps.missing() != 0) {
                        broken.add(steps.match());
                    }
                });
        return broken;
    }

    private static long stepsIn(@Nullable String runs) {
        try {
            return runs == null ? 0 : Recording.parse(runs).steps();
        } catch (IllegalArgumentException garbled) {
            return -1;
        }
    }

    /** From the names in their matches, the latest first. */
    private static void restorePlayers(Sql sql) throws SQLException {
        for (long match : sql.list("""
                SELECT ref FROM matches WHERE player_1 NOT IN (SELECT ref FROM players)
                    OR player_2 NOT IN (SELECT ref FROM players UNION SELECT 0) ORDER BY started_at DESC""", row -> row.getLong(1))) {
            PlayerRows.catchUp(sql, match);
        }
    }
}
