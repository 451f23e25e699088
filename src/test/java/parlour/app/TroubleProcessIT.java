package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.Main;
import parlour.storage.NextVersion;
import parlour.storage.Stored;
import parlour.storage.WithStorage;

/** What a real process does with a data folder that is not as it left it. */
class TroubleProcessIT extends WithStorage {
    private static final String NEVER_ENDING = """
            DELETE FROM rounds;
            CREATE TABLE filler AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n)
                SELECT zeroblob(1000) FROM n WHERE i < 5000 OR i < 0""";

    @TempDir
    Path scratch;

    @Test
    void aMigrationSurvivesAKillAndItsResultIsLeftAloneByTheOlderVersion() throws Exception {
        stored.dice("Ana", "Ben", 5, 5, 1);
        List<String> before = stored.dump();
        stored.close();
        try (Child killed = Child.of(scratch, NextVersion.class, home, NEVER_ENDING)) {
            // The log grows once the migration has more changes than SQLite keeps in memory.
            while (home.resolve("history.db-wal").toFile().length() < 1_000_000) {
                assertThat(ProcessHandle.of(killed.pid())).isPresent();
                Thread.sleep(10);
            }
            killed.kill();
        }
        stored = new Stored(home);
        assertThat(stored.dump()).isEqualTo(before);

        assertThat(finished(NextVersion.class, "ALTER TABLE rounds ADD note").exit())
                .isZero();
        assertThat(home).isDirectoryContaining("glob:**history-format-2*");
        byte[] newer = Files.readAllBytes(stored.folder.database());
        Run older = finished(Main.class, "dice", "--rounds", "2");
        assertThat(older.linesStarting("ROUND")).hasSize(2);
        assertThat(older.err()).contains("newer version", "left untouched");
        assertThat(stored.folder.database()).hasBinaryContent(newer);
    }

    @Test
    void aMatchThatNoLongerReplaysSaysWhereAndKeepsItsRounds() throws Exception {
        stored.dice("Ana", "Ben", 10, 6, 7);
        stored.sql("UPDATE rounds SET score_1 = score_1 + 1 WHERE number = 4");

        Run run = finished(Main.class, "dice", "--resume");
        assertThat(run.err()).hasLineCount(1).contains("diverges in round 4");
        assertThat(run.exit()).isOne();
        assertThat(stored.rounds()).hasSize(6);
    }

    @Test
    void theWindowSetsDamagedSettingsAsideAndMeetsABugWithADialogAndALog() throws Exception {
        byte[] junk = {0, 1, 2, (byte) 0xff, 0};
        Files.write(stored.folder.settings(), junk);

        Run run = finished(FaultyWindow.class);
        assertThat(pathIn(run, "settings-damaged")).hasBinaryContent(junk);
        assertThat(run.lines()).contains("Something went wrong", "Carry on");
        assertThat(pathIn(run, ".log")).content().contains("a planted bug");
        assertThat(run.err()).isEmpty();
    }

    private Run finished(Class<?> main, String... arguments) throws IOException {
        try (Child child = Child.of(scratch, main, home, arguments)) {
            return child.finish();
        }
    }

    private Path pathIn(Run run, String part) {
        String line = run.lines().stream()
                .filter(shown -> shown.contains(part))
                .findFirst()
                .orElseThrow(() -> new AssertionError(run));
        return Path.of(line.substring(line.indexOf(home.toString())).replaceAll("\\.$", ""));
    }
}
