package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class SettingsFileTest extends WithStorage {
    @Test
    void twoWindowsKeepEachOthersChangesAndAnyText() {
        new SettingsFile(stored.folder).put("player1", " 李=#\\u ");
        new SettingsFile(stored.folder).put("theme", "LIGHT");

        assertThat(new SettingsFile(stored.folder).read())
                .containsOnly(entry("format", "1"), entry("player1", " 李=#\\u "), entry("theme", "LIGHT"));
    }

    @Test
    void aFileSavedByNotepadReadsTheSame() throws IOException {
        Files.writeString(stored.folder.settings(), "\uFEFFtheme=LIGHT\r\nformat=1\r\n");
        assertThat(new SettingsFile(stored.folder).read()).containsEntry("theme", "LIGHT");
    }
}
