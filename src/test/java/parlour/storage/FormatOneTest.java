package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.app.Run;
import parlour.history.PlayedRound;
import parlour.match.MatchSummary;

/** These files are what players have on their disks. A failure here needs a migration, never new fixtures. */
class FormatOneTest extends WithStorage {
    private static final Path FIXTURES = Path.of("src/test/resources/parlour/format-1");

    @Test
    void theDatabaseOpensWholeAndPlayGoesOn() throws IOException {
        Files.copy(FIXTURES.resolve("history.db"), stored.folder.database());

        List<MatchSummary> matches = new ArrayList<>();
        stored.matches.list(matches::add).join();
        assertThat(matches).map(MatchSummary::game).containsExactly("dice", "rps", "pong", "dice", "texty", "rps");
        for (MatchSummary match : matches) {
            // Exporting replays the match and compares every round.
            stored.matches.export(match.id(), home.resolve("copy")).join();
        }
        assertThat(stored.rounds()).hasSize(6 + 5 + 3 + 2 + 8 + 4);
        assertThat(stored.matches.people().join()).containsExactlyInAnyOrder("Zoë", "李雷", "Ana", "Player 1");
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
}
