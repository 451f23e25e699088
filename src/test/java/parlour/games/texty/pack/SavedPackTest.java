package parlour.games.texty.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Riddle;
import parlour.games.texty.engine.Sprite;

class SavedPackTest {
    @TempDir
    private Path root;

    @Property(seed = "71", tries = 40)
    void anyValidPackComesBackEqualAsAFolderAndAsAZip(@ForAll long seed) throws IOException {
        Draft draft = new AnyDraft(seed).draft();
        Inspection found = Inspection.of(draft);
        assertThat(found.findings()).isEmpty();
        Path scratch = Files.createTempDirectory("parlour");
        try {
            PackStore.save(draft, scratch.resolve("pack"));
            PackStore.export(draft, OtherFiles.NONE, scratch.resolve("pack.zip"));
            for (Path saved : List.of(scratch.resolve("pack"), scratch.resolve("pack.zip"))) {
                PackStore.Opened opened = PackStore.open(saved);
                assertThat(opened.draft()).isEqualTo(draft);
                assertThat(opened.mended()).isFalse();
                assertThat(Packs.read(saved)).isEqualTo(found.pack());
            }
        } finally {
            try (Stream<Path> all = Files.walk(scratch)) {
                all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }

    @Property(seed = "72", tries = 40)
    void anotherProgramSeesWholeRowsAndNoFormula(@ForAll long seed) {
        new AnyDraft(seed).draft().sheets().values().forEach(sheet -> {
            List<List<String>> rows = CsvReader.builder()
                    .fieldSeparator('\t')
                    .ofCsvRecord(
                            SheetFile.write(new Sheet(sheet.tableKind(), List.of(), sheet.header(), sheet.rows()), '\t')
                                    .substring(1))
                    .stream()
                    .map(row -> row.getFields())
                    .toList();
            assertThat(rows).hasSize(sheet.rows().size() + 1);
            rows.forEach(row ->
                    assertThat(row).hasSameSizeAs(sheet.header()).noneMatch(cell -> cell.matches("(?s)\\s*[-=+@＝].*")));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"goose", "goose.zip"})
    void whatTheFirstEditorSavedOpensWhole(String name) throws URISyntaxException {
        Path saved = Path.of(SavedPackTest.class.getResource("format-1/" + name).toURI());
        Draft draft = PackStore.open(saved).draft();
        assertThat(draft.sheet(TableKind.MONSTERS).titles()).containsExactly("The farmyard, by Ann");
        assertThat(draft.sheet(TableKind.MONSTERS).rows())
                .containsExactly(List.of(
                        "cross goose", "6", "3", "goose", "It says \"honk\",\n_12_loudly_7_.", "=1+1\tkept", ""));
        assertThat(draft.sprites().get("goose").notes()).containsExactly("A goose.");

        Pack pack = Packs.read(saved);
        assertThat(pack.monsters())
                .containsExactly(new Monster("cross goose", 6, 3, "goose", "It says \"honk\",\n_12_loudly_7_."));
        assertThat(pack.items())
                .containsExactly(
                        new Item("+1 меч", 2, Item.Kind.WEAPON, "'=sharp"), new Item("茶", 9, Item.Kind.POTION, ""));
        assertThat(pack.riddles())
                .containsExactly(new Riddle("Who hoots?", List.of("owl", "hibou"), List.of("- at night")));
        assertThat(pack.rooms()).containsExactly("Straw; mud, and feathers.");
        assertThat(pack.sprites().get("goose").frames())
                .containsExactly(
                        new Sprite.Frame(List.of("▀█▄  "), List.of("efc77"), List.of(".f...")),
                        new Sprite.Frame(List.of("[ink]"), List.of("aaaaa"), List.of("11111")));
    }

    @Test
    void aClassicPackGainsHeadersAndMeansTheSame() throws IOException {
        Pack before = PackFolder.in(root)
                .without("Monsters.txt")
                .with("monsters.TXT", "Imp\t3\t2\t7\t\r\n")
                .read();
        PackStore.save(PackStore.open(root).draft(), root);
        assertThat(Files.readString(root.resolve("monsters.TXT")))
                .isEqualTo("\uFEFFName\tHP\tAttack\tSprite\tTrait\tDescription\nImp\t3\t2\t7\t\t\n");
        assertThat(Packs.read(root)).isEqualTo(before);
    }

    @Test
    void rowsAndHeadingsOutOfPlaceAreKept() throws IOException {
        PackFolder.in(root).with("Monsters.txt", "Elf,1,2\nName,HP,hp\nImp,3,4,stray\n");
        PackStore.Opened opened = PackStore.open(root);
        Sheet sheet = opened.draft().sheet(TableKind.MONSTERS);
        assertThat(opened.mended()).isTrue();
        assertThat(sheet.header())
                .containsExactly("Name", "HP", "HP 2", "Column 4", "Attack", "Sprite", "Trait", "Description");
        assertThat(sheet.rows()).map(row -> String.join(",", row)).containsExactly("Elf,1,2,,,,,", "Imp,3,4,stray,,,,");
    }

    @Test
    void aFaultySpriteAndStrangersFilesSurviveASave() throws IOException {
        PackFolder.in(root)
                .with("sprites/lock.txt", "[frame]\nfXf\n")
                .with("sprites/old.txt", "[frame]\nf\n")
                .with("README.md", "Hello");
        Draft draft = PackStore.open(root).draft();
        PackStore.save(draft.withoutSprite("old"), root);
        assertThat(root.resolve("sprites/lock.txt")).hasContent("[frame]\nfXf\n");
        assertThat(root.resolve("README.md")).hasContent("Hello");
        assertThat(root.resolve("sprites/old.txt")).doesNotExist();
    }

    @Test
    void aSaveThatStopsHalfwayLeavesTheWholeNewPack() throws IOException {
        PackFolder.in(root);
        Map<String, String> stamps = PackStore.open(root).stamps();
        Draft next = new AnyDraft(1).draft();
        // The tables are written first, and this sprite's name is too long for any file system.
        assertThatThrownBy(() -> PackStore.save(next.withSprite("x".repeat(300), Artwork.blank(1, 1)), root))
                .isInstanceOf(IOException.class);
        // As if the save had not reached it.
        Files.setLastModifiedTime(
                Files.writeString(root.resolve("Riddles.txt"), "Who hoots?\towl\n"), FileTime.fromMillis(0));

        assertThat(Packs.read(root)).isEqualTo(Inspection.of(next).pack());
        assertThat(PackStore.open(root).mended()).isTrue();
        assertThat(PackStore.changedSince(root, stamps)).isEmpty();
        PackStore.save(next, root);
        assertThat(root.resolve(InterruptedSave.ZIP)).doesNotExist();
        assertThat(PackStore.open(root).draft()).isEqualTo(next);
    }

    @Test
    void aPackThatCouldNotBeReadAgainIsNotWritten() throws IOException {
        Pack before = PackFolder.in(root).read();
        Draft huge =
                Draft.empty().with(Sheet.empty(TableKind.ROOMS).withRow(0, List.of("x".repeat(Folder.MOST_BYTES))));
        assertThatThrownBy(() -> PackStore.save(huge, root)).hasMessage("Rooms.txt: The file is over 5 MB.");
        assertThat(Packs.read(root)).isEqualTo(before);
    }

    @Test
    void aFileThatIsNotTextStopsThePackOpening() throws IOException {
        PackFolder.in(root).with("Items.txt", "PK\3\4\0\0 a workbook");
        assertThatThrownBy(() -> PackStore.open(root)).hasMessageStartingWith("Items.txt: This is not a text file.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            007        | '007        | 007
            1/2        | '1/2        | 1/2
            12:30 pm   | '12:30 pm   | 12:30 pm
            True       | 'True       | True
            50%        | '50%        | 50%
            1e3        | '1e3        | 1e3
            4 May      | '4 May      | 4 May
            '3.10      | ''3.10      | ''3.10
            42         | 42          | 42
            '90        | '90         | '90
            May        | May         | May
            2 marbles  | 2 marbles   | 2 marbles
            """)
    void wordsThatASpreadsheetWouldConvertAreGuardedAndAnUnknownColumnIsNot(
            String typed, String answer, String unknown) {
        List<String> header = List.of("Question", "Answer", "Hint", "Marking", "Written");
        Draft draft = Draft.empty()
                .with(new Sheet(TableKind.RIDDLES, List.of(), header, List.of(List.of("Who?", typed, "", "", typed))));
        assertThat(SheetFile.write(draft.sheet(TableKind.RIDDLES), '\t'))
                .endsWith("Who?\t" + answer + "\t\t\t" + unknown + "\n");
        assertThat(PackFiles.of(draft).draft()).isEqualTo(draft);
    }
}
