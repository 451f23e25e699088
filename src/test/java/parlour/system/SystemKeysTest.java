package parlour.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SystemKeysTest {
    @ParameterizedTest
    @CsvSource({
        "Windows 11, Ctrl+Z, F11,        Ctrl+H, Del,        Ctrl+Y,      PgUp",
        "Linux,      Ctrl+Z, F11,        Ctrl+H, Del,        Ctrl+Y,      PgUp",
        "Mac OS X,   Cmd+Z,  Ctrl+Cmd+F, Cmd+Y,  Cmd+Delete, Cmd+Shift+Z, fn ↑"
    })
    void hintsNameEachSystemsOwnKeys(
            String system, String undo, String fullScreen, String history, String delete, String redo, String pageUp) {
        SystemKeys keys = SystemKeys.of(OperatingSystem.named(system));

        assertThat(Stream.of("Shortcut+Z", keys.fullScreen(), keys.history(), keys.delete(), keys.redo(), "Page Up")
                        .map(keys::legendOf))
                .containsExactly(undo, fullScreen, history, delete, redo, pageUp);
    }

    @ParameterizedTest
    @EnumSource(OperatingSystem.class)
    void javaFxKnowsEveryKeyByItsName(OperatingSystem system) {
        SystemKeys keys = SystemKeys.of(system);

        assertThat(Stream.of(keys.fullScreen(), keys.history(), keys.delete(), keys.redo())
                        .map(KeyCombination::valueOf))
                .hasOnlyElementsOfType(KeyCodeCombination.class)
                .doesNotHaveDuplicates();
    }

    @Test
    void noMessageSpellsOutAKeyThatAMacLacks() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/resources"))) {
            for (Path file : files.filter(each -> each.toString().matches(".*[.](properties|fxml)"))
                    .toList()) {
                // Mute is on Ctrl everywhere, since Cmd+M minimises.
                assertThat(Files.readString(file)).as("%s", file).doesNotContainPattern("Ctrl\\+(?!M)|F11|\\bDel\\b");
            }
        }
    }
}
