package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import parlour.storage.folder.PathNames;

class FolderNamesTest {
    private static final String AWKWARD = "100% #1 Игры";

    @TempDir
    Path parent;

    @Test
    void theHistoryIsKeptInAFolderWhoseNameAUriMustEscape() {
        assumeTrue(PathNames.canSpell(AWKWARD));

        keepsRoundsIn(parent.resolve(AWKWARD));
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void theHistoryIsKeptOnAShare() {
        // Windows shares each of its drives with its own administrators.
        Path shared = Path.of("\\\\localhost\\" + parent.toString().replace(':', '$'));
        assumeTrue(Files.isDirectory(shared));

        keepsRoundsIn(shared.resolve(AWKWARD));
    }

    private void keepsRoundsIn(Path folder) {
        try (Stored stored = new Stored(folder)) {
            stored.dice("Ana", "Ben", 3, 3, 1);
            assertThat(stored.troubles).isEmpty();
            assertThat(stored.rounds()).hasSize(3);
        }
        assertThat(parent.resolve(AWKWARD).resolve("history.db")).isNotEmptyFile();
    }
}
