package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.app.Child;
import parlour.app.Run;
import parlour.core.Player;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;
import parlour.storage.folder.SettingsFile;

/** These files are what players have on their disks. A failure here needs a migration, never new fixtures. */
class FormatOneIT extends WithStorage {
    static final Path FIXTURES = Path.of("src/test/resources/parlour/format-1");

    @Test
    void theDatabaseOpensWholeAndPlayGoesOn() throws IOException {
        Files.copy(FIXTURES.resolve("history.db"), stored.folder.database());

        List<PlayedMatch> matches = stored.list();
        assertThat(matches).map(PlayedMatch::game).containsExactly("dice", "rps", "pong", "dice", "texty", "rps");
        for (PlayedMatch match : matches) {
            // Exporting replays the match and compares every round.
            stored.matches.export(match.id(), home.resolve("copy")).join();
        }
        assertThat(stored.rounds()).hasSize(6 + 5 + 3 + 2 + 8 + 4);
        assertThat(stored.people()).containsExactlyInAnyOrder("Zoë", "李雷", "Ana", "Player 1");
        assertThat(Run.of(home, "", "dice", "--resume").linesStarting("ROUND")).hasSize(3);
        assertThat(stored.news).isEmpty();
    }

    /** Catches an edit to a released script, which players' databases would never receive. */
    @Test
    void theDatabaseEndsUpWithTheSameSchemaAsANewOne() throws IOException {
        Files.copy(FIXTURES.resolve("history.db"), stored.folder.database());
        try (Stored fresh = new Stored(home.resolve("fresh"))) {
            assertThat(schemaOf(stored)).isEqualTo(schemaOf(fresh));
        }
    }

    @Test
    void theSettingsAreRead() throws IOException {
        Files.copy(FIXTURES.resolve("settings.properties"), stored.folder.settings());
        assertThat(new SettingsFile(stored.folder).read())
                .contains(
                        entry("theme", "LIGHT"),
                        entry("player1", "Zoë"),
                        entry("pong.mode", "TUNNEL"),
                        entry("textSize", "LARGE"),
                        entry("window", "40 30 1280 720"),
                        entry("volume.music", "35"));
    }

    @ParameterizedTest
    @CsvSource({"dice, dice, 6", "rps, rps, 5", "rps-creature, rps, 4", "pong, pong, 3", "texty, texty, 8"})
    void eachGamesMatchFileImports(String file, String game, int rounds) {
        stored.matches.importFile(FIXTURES.resolve(file + ".parlour")).join();
        assertThat(stored.rounds()).hasSize(rounds).map(PlayedRound::game).containsOnly(game);
    }

    private static String schemaOf(Stored place) {
        place.matches.people().join();
        return place.sql("SELECT group_concat(sql, ';' ORDER BY name) FROM sqlite_schema");
    }

    @Test
    void aWholeHistoryKeepsItsModesPlayersAndOneCopyOfItsPack() throws IOException {
        Files.copy(ReleaseOne.HISTORY, stored.folder.database());

        List<PlayedMatch> matches = stored.list();

        assertThat(matches).hasSize(60);
        for (PlayedMatch match : matches) {
            stored.matches.export(match.id(), home.resolve("copy")).join();
            assertThat(stored.matches.importFile(home.resolve("copy")).join().added())
                    .isFalse();
        }
        assertThat(matches)
                .filteredOn(match -> match.game().equals("pong"))
                .map(match -> match.rules().mode())
                .containsExactly("arcade", "arcade", "3d", "3d", "classic", "classic", "arcade", "3d");
        assertThat(matches)
                .filteredOn(PlayedMatch::alone)
                .map(PlayedMatch::game)
                .containsExactly("texty", "texty", "texty");
        assertThat(stored.history.players())
                .filteredOn(player -> player.name().equals("Oracle"))
                .map(Player::computer)
                .containsExactly(false, true);
        assertThat(stored.people()).containsExactlyInAnyOrder("Ana", "Ben", "Zoë", "Oracle", "李雷", "Deleted Dora");
        assertThat(stored.sql("SELECT count(*) FROM packs")).isEqualTo("1");
        assertThat(stored.sql("PRAGMA integrity_check")).isEqualTo("ok");
        assertThat(home).isDirectoryContaining("glob:**history-format-1-*.db");
    }

    @Test
    void roundsThatAClockSetBackHadReorderedAreInOrderAgain() throws IOException {
        Files.copy(FIXTURES.resolve("history.db"), stored.folder.database());
        stored.sql("UPDATE rounds SET played_at = played_at - 3600000 WHERE match = 1 AND number > 3");

        assertThat(stored.history.first(
                        RoundQuery.newestFirst(
                                RoundFilter.ALL.ofMatch(stored.list().get(0).id())),
                        9))
                .map(played -> played.round().number())
                .containsExactly(6, 5, 4, 3, 2, 1);
    }

    @Test
    void aLongMigrationShowsItsProgressAndStartsAgainAfterAKill(@TempDir Path scratch) throws IOException {
        MadeUpHistory.fillFormatOne(home, 60_000, 10);

        try (Child killed = Child.terminal(scratch, home, "match", "list")) {
            killed.awaitError("up to date: 40%");
            killed.kill();
        }
        assertThat(stored.sql("PRAGMA user_version")).isEqualTo("1");

        Run run = Run.of(home, "", "match", "list");
        assertThat(run.lines()).hasSize(6_001);
        assertThat(run.err().lines())
                .hasSizeGreaterThan(4)
                .allMatch(line -> line.matches("Bringing the history up to date: \\d+%"));
        assertThat(stored.sql("SELECT count(*) FROM rounds")).isEqualTo("60000");
    }
}
