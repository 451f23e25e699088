package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.app.Run;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;
import parlour.storage.folder.SettingsFile;

/** What an export may and may not write over. */
class ExportTargetIT extends WithStorage {
    @TempDir
    Path elsewhere;

    private String id;

    @BeforeEach
    void play() {
        id = stored.dice("Ana", "Ben", 3, 3, 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "history.db",
                "history.db-shm",
                "history.db-journal",
                "history-format-1-20260101-120000.db",
                "history-damaged-20260101-120000.db",
                "history-damaged-20260101-120000.db-wal",
                "settings.properties",
                "settings-damaged-20260101-120000.properties",
                "matches.lock"
            })
    void neverOneOfParloursOwnFiles(String name) {
        Path file = home.resolve("..").resolve(home.getFileName()).resolve(name);

        assertThatThrownBy(stored.matches.export(id, file)::join).hasMessageContaining("own data");
        assertThatThrownBy(() -> stored.history.export(
                        RoundQuery.newestFirst(RoundFilter.ALL), List.of(), file, done -> {}, () -> false))
                .hasMessageContaining("own data");
        assertThat(stored.rounds()).hasSize(3);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void norThroughALink() throws IOException {
        Path link = Files.createSymbolicLink(elsewhere.resolve("link"), stored.folder.database());

        assertThatThrownBy(stored.matches.export(id, link)::join).hasMessageContaining("own data");
    }

    @Test
    void neverAReadOnlyFile() throws IOException {
        Path file = Files.writeString(elsewhere.resolve("kept"), "precious");
        assertThat(file.toFile().setReadOnly()).isTrue();

        Run run = Run.of(home, "", "match", "export", id, file.toString());

        assertThat(run).isEqualTo(new Run(1, "", file + " cannot be written: it is read-only.\n"));
        assertThat(file).hasContent("precious");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReplacedFileKeepsItsPermissions() throws IOException {
        Path file = Files.writeString(elsewhere.resolve("private"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw--w----"));

        stored.matches.export(id, file).join();

        assertThat(file).content().contains(id);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw--w----");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(strings = {"/dev/stdout", "/dev/stderr", "/dev/fd/2"})
    void aRedirectedStreamIsAddedTo(String stream) throws Exception {
        Path log = Files.writeString(elsewhere.resolve("log"), "earlier\n");
        ProcessBuilder export = Run.process(home, "match", "export", id, stream);
        ProcessBuilder.Redirect append = ProcessBuilder.Redirect.appendTo(log.toFile());

        Run run = Run.of(stream.endsWith("out") ? export.redirectOutput(append) : export.redirectError(append));

        assertThat(run.exit()).isZero();
        assertThat(log).content().startsWith("earlier\n{\n").contains(id).endsWith("}\n");
    }

    @Test
    void readOnlySettingsStayAndThePlayerIsToldOnce() throws IOException {
        assertThat(Files.writeString(stored.folder.settings(), "theme=DARK")
                        .toFile()
                        .setReadOnly())
                .isTrue();
        SettingsFile settings = new SettingsFile(stored.folder);

        settings.put("theme", "LIGHT");
        settings.flush();
        settings.put("textSize", "LARGE");
        settings.flush();

        assertThat(stored.folder.settings()).hasContent("theme=DARK");
        assertThat(stored.news).singleElement().asString().contains("read-only");
    }
}
