package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.app.Run;
import parlour.core.Rng;
import parlour.games.texty.pack.Packs;
import parlour.history.PlayedMatch;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;
import parlour.storage.salvage.Rescue;
import parlour.storage.salvage.Salvage;
import parlour.storage.tables.Sql;

/** Damage to a history of sixty matches, in each format. */
class SalvageIT {
    private static final int PAGE = 4_096;

    /** SQLite says how many rows each page holds, and its tables' trees say in which order. */
    private static final String LEAVES =
            "SELECT pageno, ncell FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path";

    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void whicheverPageIsZeroedEveryMatchWithNoRowOnItIsRescued(int format) throws Exception {
        Path sound = history(format);
        byte[] bytes = Files.readAllBytes(sound);
        Map<Long, Set<String>> onPage = new HashMap<>();
        List<String> all;
        try (Sql sql = Sql.open(sound, 0)) {
            all = ids(sql);
            note(sql, "matches", "SELECT id FROM matches ORDER BY ref", onPage);
            note(sql, "rounds", "SELECT matches.id FROM rounds JOIN matches ON ref = match ORDER BY rounds.id", onPage);
            // A long setup runs over into pages of its own.
            List<String> longRows =
                    sql.list("SELECT id FROM matches WHERE length(setup) > 4000 ORDER BY ref", row -> row.getString(1));
            List<String> chains = new ArrayList<>();
            for (var page : sql.list(
                    "SELECT pageno, substr(path, 1, instr(path, '+')) FROM dbstat WHERE name = 'matches' AND pagetype = 'overflow' ORDER BY path",
                    row -> Map.entry(row.getLong(1), row.getString(2)))) {
                if (!chains.contains(page.getValue())) {
                    chains.add(page.getValue());
                }
                onPage.put(page.getKey(), Set.of(longRows.get(chains.size() - 1)));
            }
        }

        for (int page = 1; page <= bytes.length / PAGE; page++) {
            byte[] damaged = bytes.clone();
            Arrays.fill(damaged, (page - 1) * PAGE, page * PAGE, (byte) 0);
            Path fresh = scratch.resolve("fresh-" + page);
            Rescue rescue = Salvage.copy(Files.write(scratch.resolve("damaged"), damaged), fresh);

            Set<String> hit = onPage.getOrDefault((long) page, Set.of());
            try (Sql sql = Sql.open(fresh, 0)) {
                assertThat(ids(sql))
                        .as("page %d", page)
                        .isEqualTo(all.stream().filter(id -> !hit.contains(id)).toList());
            }
            assertThat(rescue.rescued()).isEqualTo(60 - hit.size());
            assertThat(rescue.lost()).as("page %d", page).isEqualTo(hit.size());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, sqlite_schema",
        "2, sqlite_schema",
        "1, rounds",
        "2, rounds",
        "2, matches",
        "2, players",
        "2, pairings"
    })
    void aHistoryThatHasLostATablesFirstPageComesBackWhole(int format, String table) throws Exception {
        Path file = history(format);
        String expected = listing(
                Files.copy(file, Files.createDirectory(scratch.resolve("sound")).resolve("history.db")));
        zero(file, "SELECT pageno FROM dbstat WHERE path = '/' AND name = '" + table + "'");

        try (Stored stored = new Stored(file.getParent())) {
            stored.history.players();
            for (PlayedMatch match : stored.list()) {
                stored.matches.replay(match.id()).join();
            }

            assertThat(stored.news)
                    .singleElement()
                    .asString()
                    .endsWith("60 matches were rescued into a new one, and none was lost.");
            assertThat(stored.people()).contains("Ben", "Zoë", "Oracle");
        }
        assertThat(listing(file)).isEqualTo(expected);
    }

    @Test
    void matchesWhosePackIsLostKeepTheirRoundsAndReplayOnceItIsPlayedAgain() throws Exception {
        Path file = history(2);
        zero(file, "SELECT pageno FROM dbstat WHERE name = 'packs' AND pagetype = 'leaf'");

        try (Stored stored = new Stored(file.getParent())) {
            String run = stored.list().stream()
                    .filter(PlayedMatch::alone)
                    .findFirst()
                    .orElseThrow()
                    .id();
            assertThatThrownBy(stored.matches.replay(run)::join).hasMessageContaining("setup cannot be read");
            assertThat(stored.news)
                    .singleElement()
                    .asString()
                    .contains("60 matches were rescued", "3 rescued matches keep their rounds");

            stored.texty("Ana", Packs.builtIn(), 1);
            assertThat(stored.matches.replay(run).join().roundEnds()).hasSize(7);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 100, PAGE, 20 * PAGE, 20 * PAGE + 7, -PAGE, -1})
    void aTruncatedHistoryIsNoticedAndSetAside(int length) throws Exception {
        Path file = history(2);
        byte[] bytes = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(bytes, length < 0 ? bytes.length + length : length));

        Run run = Run.of(file.getParent(), "", "match", "list");

        assertThat(run.err()).hasLineCount(1).contains("history-damaged-");
        assertThat(run.exit()).isOne();
    }

    @Test
    void rowsThatAreOnlyInTheLogAreRescuedToo() throws Exception {
        Path copy = Files.createDirectory(scratch.resolve("copy"));
        try (Stored stored = new Stored(scratch)) {
            stored.dice("Ana", "Ben", 5, 5, 1);
            stored.sql("PRAGMA wal_checkpoint(TRUNCATE)");
            stored.dice("Ana", "Ben", 7, 7, 1);
            for (String name : List.of("history.db", "history.db-wal")) {
                Files.copy(scratch.resolve(name), copy.resolve(name));
            }
        }

        assertThat(Salvage.copy(copy.resolve("history.db"), copy.resolve("fresh")))
                .isEqualTo(new Rescue(2, 0, 0, false));
    }

    @Test
    void aListingOrExportThatMeetsDamageRepeatsNoRowAndFails() throws Exception {
        Path home = scratch.resolve("large");
        MadeUpHistory.fill(home, 5_000, 1);
        Path file = home.resolve("history.db");
        byte[] sound = Files.readAllBytes(file);
        String lastLeaf = "SELECT pageno FROM dbstat WHERE pagetype = 'leaf' AND name = '%s' ORDER BY path DESC";

        for (var command : Map.of("matches", "match list", "rounds", "history").entrySet()) {
            zero(Files.write(file, sound), lastLeaf.formatted(command.getKey()));
            Run run = Run.of(home, "", command.getValue().split(" "));
            assertThat(run.lines()).doesNotHaveDuplicates().hasSizeBetween(4_900, 5_000);
            assertThat(run.err()).contains("rescued");
            assertThat(run.exit()).isOne();
        }

        zero(Files.write(file, sound), lastLeaf.formatted("rounds").replace("DESC", "LIMIT 1 OFFSET 50"));
        Path csv = home.resolve("rounds.csv");
        try (Stored stored = new Stored(home)) {
            RoundQuery oldestFirst = RoundQuery.newestFirst(RoundFilter.ALL).reversed();
            assertThatThrownBy(() -> stored.history.export(oldestFirst, List.of(), csv, done -> {}, () -> false))
                    .hasMessageContaining("Export it again");
        }
        assertThat(csv).doesNotExist();
    }

    @Property(seed = "3", tries = 25)
    void rubbishAnywhereLeavesAHistoryThatCanBeListed(@ForAll long seed) throws Exception {
        scratch = Files.createTempDirectory("parlour-salvage");
        try {
            Path file = history(2);
            byte[] bytes = Files.readAllBytes(file);
            Rng rng = new Rng(seed);
            bytes[0] = 0;
            for (int i = 0; i < 200; i++) {
                bytes[rng.below(bytes.length)] = (byte) rng.below(256);
            }
            Files.write(file, bytes);

            assertThat(Run.of(file.getParent(), "", "match", "list").err())
                    .hasLineCount(1)
                    .contains("rescued");
            assertThat(Run.of(file.getParent(), "", "history"))
                    .extracting(Run::exit, Run::err)
                    .containsExactly(0, "");
        } finally {
            Folders.delete(scratch);
        }
    }

    private Path history(int format) throws IOException {
        Path home = Files.createDirectory(scratch.resolve("home"));
        Path file = Files.copy(ReleaseOne.HISTORY, home.resolve("history.db"));
        if (format == 2) {
            listing(file);
        }
        return file;
    }

    private static String listing(Path file) {
        return Run.of(file.getParent(), "", "match", "list").out()
                + Run.of(file.getParent(), "", "history").out();
    }

    private static List<String> ids(Sql sql) throws SQLException {
        return sql.list("SELECT id FROM matches ORDER BY ref", row -> row.getString(1));
    }

    private static void note(Sql sql, String table, String matchOfEachRow, Map<Long, Set<String>> onPage)
            throws SQLException {
        List<String> matches = sql.list(matchOfEachRow, row -> row.getString(1));
        int first = 0;
        for (var page : sql.list(LEAVES, row -> Map.entry(row.getLong(1), row.getInt(2)), table)) {
            onPage.put(page.getKey(), Set.copyOf(matches.subList(first, first + page.getValue())));
            first += page.getValue();
        }
    }

    private static void zero(Path file, String pageQuery) throws Exception {
        long page;
        try (Sql sql = Sql.open(file, 0)) {
            page = sql.number(pageQuery);
        }
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "rw")) {
            bytes.seek((page - 1) * PAGE);
            bytes.write(new byte[PAGE]);
        }
    }
}
