package parlour.storage.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.system.OperatingSystem;

class DataFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, X, x, /u/.local/share/parlour",
        "Linux, XDG_DATA_HOME, /data, /data/parlour",
        "Linux, XDG_DATA_HOME, relative, /u/.local/share/parlour",
        "Linux, PARLOUR_HOME, /mine, /mine",
        "Linux, PARLOUR_HOME, '', /u/.local/share/parlour",
        "Mac OS X, X, x, /u/Library/Application Support/Parlour",
        "Windows 11, LOCALAPPDATA, /local, /local/Parlour"
    })
    void eachSystemHasItsUsualPlace(String system, String variable, String value, Path expected) {
        // On Windows a path is absolute only with its drive.
        String set = value.startsWith("/") ? Path.of(value).toAbsolutePath().toString() : value;
        assertThat(DataFolder.locate(null, Map.of(variable, set), OperatingSystem.named(system), "/u")
                        .path())
                .isEqualTo(expected.toAbsolutePath());
    }

    @Test
    void theCommandLineBeatsTheVariable() {
        assertThat(DataFolder.locate(Path.of("chosen"), Map.of("PARLOUR_HOME", "/mine"), OperatingSystem.LINUX, "/u")
                        .path())
                .isEqualTo(Path.of("chosen").toAbsolutePath());
    }
}
