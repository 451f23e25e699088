package parlour.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import parlour.app.Run;
import parlour.storage.folder.ErrorLog;

class PrivacyTest extends WithStorage {
    @Test
    void clearingLeavesNoNameInAnyFile() throws IOException {
        Files.writeString(stored.folder.database(), "Ana's damaged history".repeat(400));
        stored.people();
        stored.close();
        Files.copy(ReleaseOne.HISTORY, stored.folder.database(), StandardCopyOption.REPLACE_EXISTING);
        Files.writeString(home.resolve("settings-damaged-20260101-000000.properties"), "player1=Ana");
        new ErrorLog(stored.folder, "1").write(new IllegalStateException("Ana"));
        stored = new Stored(home);
        stored.matches.delete(stored.dice("Ed the Deleted", "Ben", 200, 200, 1)).join();
        stored.matches.saveOwnerState("night", "1", "Ana came").join();
        assertThat(stored.rounds()).isNotEmpty();

        stored.matches.clear().join();

        try (Stream<Path> files = Files.list(home)) {
            for (Path file : files.toList()) {
                assertThat(new String(Files.readAllBytes(file), ISO_8859_1))
                        .as("%s", file)
                        .doesNotContain("Ana", "Ben", "Dora", "dora", "Ed the");
            }
        }
        assertThat(stored.news).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNewDataFolderIsItsUsersAlone() throws IOException {
        Run.of(home.resolve("new/parlour"), "", "dice", "--rounds", "1");

        assertThat(permissions(home.resolve("new/parlour"))).isEqualTo("rwx------");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void upgradingClosesTheUsualFolderButNotOneThatThePlayerChose() throws Exception {
        Path usual = openFolder(home.resolve("parlour"));
        Path chosen = openFolder(home.resolve("shared"));
        ProcessBuilder byDefault = Run.process(home, "match", "list");
        byDefault.environment().remove("PARLOUR_HOME");
        byDefault.environment().put("XDG_DATA_HOME", home.toString());

        Run.of(byDefault);
        Run.of(chosen, "", "match", "list");

        assertThat(permissions(usual)).isEqualTo("rwx------");
        assertThat(permissions(chosen)).isEqualTo("rwxr-xr-x");
    }

    private static Path openFolder(Path folder) throws IOException {
        Files.copy(ReleaseOne.HISTORY, Files.createDirectory(folder).resolve("history.db"));
        return Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private static String permissions(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }
}
