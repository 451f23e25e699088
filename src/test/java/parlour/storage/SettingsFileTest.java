package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.storage.folder.SettingsFile;

class SettingsFileTest extends WithStorage {
    @Test
    void twoWindowsKeepEachOthersChangesAndAnyText() {
        SettingsFile one = new SettingsFile(stored.folder);
        SettingsFile other = new SettingsFile(stored.folder);
        one.put("player1", " 李=#\\u ");
        other.put("theme", "LIGHT");
        one.flush();
        other.flush();

        assertThat(new SettingsFile(stored.folder).read())
                .containsOnly(entry("format", "1"), entry("player1", " 李=#\\u "), entry("theme", "LIGHT"));
    }

    @Test
    void changesAreWrittenTogetherAndOnlyOnce() throws IOException {
        Files.writeString(stored.folder.settings(), "format=1\nmuted=true\n");
        SettingsFile file = new SettingsFile(stored.folder);
        file.put("theme", "LIGHT");
        file.put("theme", "DARK");
        file.put("muted", null);
        assertThat(file.read()).containsOnly(entry("format", "1"), entry("muted", "true"));

        file.flush();
        assertThat(file.read()).containsOnly(entry("format", "1"), entry("theme", "DARK"));

        Files.writeString(stored.folder.settings(), "format=1\ntheme=LIGHT\n");
        file.flush();
        assertThat(file.read()).containsEntry("theme", "LIGHT");
    }

    @Test
    void aFileSavedByNotepadReadsTheSame() throws IOException {
        Files.writeString(stored.folder.settings(), "\uFEFFtheme=LIGHT\r\nformat=1\r\n");
        assertThat(new SettingsFile(stored.folder).read()).containsEntry("theme", "LIGHT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void anEditorsOtherEncodingsReadTheSame(String encoding) throws IOException {
        Files.writeString(stored.folder.settings(), "player1=Zoë\r\n", Charset.forName(encoding));
        assertThat(new SettingsFile(stored.folder).read()).containsEntry("player1", "Zoë");
    }

    @ParameterizedTest
    @ValueSource(strings = {"theme=\0\0\0\0", "theme=\\u12", "just some words", "{\"theme\": 1}", "format=one"})
    void aDamagedFileIsSetAsideAndThePlayerIsToldWhere(String junk) throws IOException {
        Files.writeString(stored.folder.settings(), junk);
        SettingsFile file = new SettingsFile(stored.folder);
        assertThat(file.read()).isEmpty();
        file.put("theme", "LIGHT");
        file.flush();

        assertThat(file.read()).containsEntry("theme", "LIGHT");
        Path aside = home.toFile()
                .listFiles((folder, name) -> name.contains("damaged"))[0]
                .toPath();
        assertThat(aside).hasContent(junk);
        assertThat(stored.news).singleElement().asString().contains(aside.toString());
    }

    @Test
    void aNewerFileIsReadAndLeftUntouched() throws IOException {
        Files.writeString(stored.folder.settings(), "format=2\ntheme=LIGHT");
        SettingsFile file = new SettingsFile(stored.folder);
        assertThat(file.read()).containsEntry("theme", "LIGHT");
        file.put("theme", "DARK");
        file.flush();

        assertThat(stored.folder.settings()).hasContent("format=2\ntheme=LIGHT");
        assertThat(stored.news).singleElement().asString().contains("newer version");
    }
}
