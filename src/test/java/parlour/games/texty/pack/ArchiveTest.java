package parlour.games.texty.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest {
    private static final Draft DRAFT = new AnyDraft(5).draft();

    @TempDir
    private Path root;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../Items.txt",
                "sprites/../../x.txt",
                "/x.txt",
                "..\\x.txt",
                "C:\\x.txt",
                "\\\\host\\x",
                "sprites/.."
            })
    void anEntryThatPointsOutsideIsNamed(String entry) throws IOException {
        assertRefused(zip("", Map.of(entry, new byte[1])), "its entry \"" + entry + "\" points outside it");
    }

    @Test
    void everyEntryCountsTowardsTwentyMegabytes() throws IOException {
        int room = Archive.MOST_BYTES
                - PackFiles.of(DRAFT).all().values().stream()
                        .mapToInt(bytes -> bytes.length)
                        .sum();
        assertThat(PackStore.open(zip("", Map.of("a.bin", new byte[room - 9], "b.bin", new byte[9])))
                        .draft())
                .isEqualTo(DRAFT);
        assertRefused(zip("", Map.of("a.bin", new byte[room - 9], "b.bin", new byte[10])), "unpacks to over 20 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"My pack/", "./", "Café\\v2\\"})
    void aPackMayBeInsideAFolderAsASystemZipsIt(String folder) throws IOException {
        Path zip =
                zip(folder, Map.of("__MACOSX/._Items.txt", new byte[9], folder + "sprites/._own-1.txt", new byte[9]));
        assertThat(PackStore.open(zip).draft()).isEqualTo(DRAFT);
    }

    @Test
    void twoPacksOrNoneAreRefused() throws IOException {
        assertRefused(zip("a/", Map.of("b/Items.txt", new byte[0])), "more than one pack");
        Archive.write(root.resolve("none.zip"), Map.of("photo.png", new byte[1]));
        assertRefused(root.resolve("none.zip"), "There is no pack here");
    }

    @Test
    void damageIsNoticed() throws IOException {
        Path zip = zip("", Map.of());
        byte[] whole = Files.readAllBytes(zip);
        assertRefused(Files.write(zip, Arrays.copyOf(whole, whole.length / 2)), "is damaged");
        whole[60] ^= 1;
        assertRefused(Files.write(zip, whole), "is damaged");
    }

    private static void assertRefused(Path zip, String reason) {
        assertThatThrownBy(() -> Packs.read(zip))
                .isInstanceOf(PackException.class)
                .hasMessageContaining(reason);
        assertThatThrownBy(() -> PackStore.open(zip))
                .isInstanceOf(PackException.class)
                .hasMessageContaining(reason);
    }

    /** With its names in the code page that Windows uses. */
    private Path zip(String folder, Map<String, byte[]> more) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        PackFiles.of(DRAFT).all().forEach((path, bytes) -> entries.put(folder + path, bytes));
        entries.putAll(more);
        Path file = root.resolve("pack.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), Charset.forName("IBM437"))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return file;
    }
}
