package parlour.games.texty.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Riddle;
import parlour.games.texty.engine.Sprite;

class PackFormsTest {
    private static final String ITEMS = "Name\tValue\tKind\nÉpée\t4\tw\nMonk’s Brew\t10\tp\n";
    private static final List<Item> EXPECTED =
            List.of(new Item("Épée", 4, Item.Kind.WEAPON, ""), new Item("Monk’s Brew", 10, Item.Kind.POTION, ""));

    static Stream<String> items() {
        String classic = ITEMS.substring(ITEMS.indexOf('É'));
        Stream<String> either = Stream.of(ITEMS, classic)
                .flatMap(text -> Stream.of("\t", ",", ";")
                        .flatMap(mark -> Stream.of(
                                        text,
                                        text.strip(),
                                        "\uFEFF" + text,
                                        text.replace("\n", "\r\n"),
                                        text.replace("\n", "\r"),
                                        "\n" + text.replace("\n", "\n \n\t\t\n"),
                                        text.replace("\n", "\t\t\n"),
                                        text.replace("\t", " \t\u00A0 "),
                                        text.replaceAll("[^\t\n]+", "\"$0\""),
                                        text.replaceAll("[^\t\n]+", " \"$0\" "),
                                        text.replace("\tw", "\tWEAPON").replace("\tp", "\tP"))
                                .map(form -> form.replace("\t", mark))));
        return Stream.concat(
                either,
                Stream.of(
                        "My items\n\n" + ITEMS,
                        "Items, old, by Ann\n" + ITEMS.replace('\t', ','),
                        "sep=;\n" + ITEMS.replace('\t', ';'),
                        ITEMS.replace("Name\tValue\tKind", "NAME\tvalue\tKIND"),
                        ITEMS.replace("\nMonk", "\nName\tValue\tKind\nMonk"),
                        ITEMS.replace("é", "e\u0301") + "\u001A",
                        "Kind,Notes,Name,Value\nw,sharp,Épée,4\np,,Monk’s Brew,10\n"));
    }

    @ParameterizedTest
    @MethodSource("items")
    void everyFormOfATableReadsAlike(String text, @TempDir Path root) throws IOException {
        assertThat(PackFolder.in(root).with("Items.txt", text).read().items()).isEqualTo(EXPECTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void everyEncodingReadsAlike(String charset, @TempDir Path root) throws IOException {
        byte[] bytes = ITEMS.replace("\n", "\r\n").getBytes(Charset.forName(charset));
        assertThat(PackFolder.in(root).with("Items.txt", bytes).read().items()).isEqualTo(EXPECTED);
    }

    @Test
    void letterCaseNeverMattersEvenInTurkish(@TempDir Path root) throws IOException {
        PackFolder folder = PackFolder.in(root)
                .without("Items.txt")
                .with("ITEMS.TXT", ITEMS.replace("Kind", "KIND").replace("\tp", "\tPOTION"));
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(folder.read().items()).isEqualTo(EXPECTED);
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1200", "+1200", "01200", "1,200", "1 200", "1200.0", "1200,00", "1.2E+03", "１２００"})
    void aNumberHasSeveralSpellings(String number, @TempDir Path root) throws IOException {
        Pack pack =
                PackFolder.in(root).with("Items.txt", "Axe\t" + number + "\tw").read();
        assertThat(pack.items().get(0).value()).isEqualTo(1200);
    }

    static Stream<Arguments> questions() {
        return Stream.of(
                arguments("One, two; twenty-nine?\tx", "One, two; twenty-nine?"),
                arguments("\"Boo\", I say, \"boo\"\tx", "\"Boo\", I say, \"boo\""),
                arguments("\"Boo, I say\tx", "\"Boo, I say"),
                arguments("\"Say \"\"boo\"\", then\"\tx", "Say \"boo\", then"),
                arguments("\"One; two, three\",x", "One; two, three"),
                arguments("\"Boo\", I say\t\"x\"", "\"Boo\", I say"),
                arguments("One, two;x", "One, two"),
                arguments("\"One\r\ntwo\",x", "One\ntwo"),
                arguments("_12_Red-nWhat?\tx", "_12_Red-nWhat?"));
    }

    @ParameterizedTest
    @MethodSource("questions")
    void aQuestionStaysWhole(String row, String question, @TempDir Path root) throws IOException {
        assertThat(PackFolder.in(root).with("Riddles.txt", row).read().riddles())
                .containsExactly(new Riddle(question, List.of("x"), List.of()));
    }

    @Test
    void answersAndHintsComeInCellsOrColumns(@TempDir Path root) throws IOException {
        String text = "Question,Answers,Answer 2,Hint 1,Hint 2\nWho?,owl | owlet,bird,,Wise.|Awake.";
        assertThat(PackFolder.in(root).with("Riddles.txt", text).read().riddles())
                .containsExactly(new Riddle("Who?", List.of("owl", "owlet", "bird"), List.of("Wise.", "Awake.")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Cold, wet; dark.\nDry, too.",
                "Rooms\nDescription\nCold, wet; dark.\nDry, too.",
                "\"Cold, wet; dark.\",\n\"Dry, too.\",",
                "No,Description\n1,\"Cold, wet; dark.\"\n2,\"Dry, too.\""
            })
    void aRoomStaysWhole(String text, @TempDir Path root) throws IOException {
        assertThat(PackFolder.in(root).with("Rooms.txt", text).read().rooms())
                .containsExactly("Cold, wet; dark.", "Dry, too.");
    }

    @Test
    void aRoomMayReadLikeItsHeading(@TempDir Path root) throws IOException {
        assertThat(PackFolder.in(root)
                        .with("Rooms.txt", "Description\nDescription\nDry.")
                        .read()
                        .rooms())
                .containsExactly("Description", "Dry.");
    }

    @Test
    void aClassicPackIsSuppliedWithWhatItLacks(@TempDir Path root) throws IOException {
        Pack pack = PackFolder.in(root)
                .with("Monsters.txt", "Imp\t3\t2\t3\r\nOgre\t18\t12\t19\t\r\nWisp\t2\t0\t0\r\nNewt\t1\t1")
                .with("Items.txt", "Stick\t2\tw\r\nCap\t1\ta\r\nTin Key\t\tk")
                .read();
        Pack builtIn = Packs.builtIn();
        assertThat(pack.monsters())
                .extracting(
                        Monster::name,
                        Monster::hp,
                        Monster::attack,
                        each -> pack.sprites().get(each.sprite()))
                .containsExactly(
                        tuple("Imp", 3, 2, builtIn.sprites().get("bat")),
                        tuple("Ogre", 18, 12, builtIn.sprites().get("bat")),
                        tuple("Wisp", 2, 0, builtIn.sprites().get("dragon")),
                        tuple("Newt", 1, 1, builtIn.sprites().get("rat")));
        assertThat(pack.items())
                .extracting(Item::name, Item::value, Item::kind)
                .containsExactly(
                        tuple("Stick", 2, Item.Kind.WEAPON),
                        tuple("Cap", 1, Item.Kind.ARMOUR),
                        tuple("Tin Key", 0, Item.Kind.KEY),
                        tuple("plain potion", 15, Item.Kind.POTION));
        assertThat(pack.rooms()).isEqualTo(builtIn.rooms());
        assertThat(pack.sprites())
                .containsEntry(Sprite.RIDDLER, builtIn.sprites().get(Sprite.RIDDLER))
                .containsEntry(Sprite.LOCK, builtIn.sprites().get(Sprite.LOCK));
    }

    @Test
    void numberedColumnsGoByTheirNumbersAndCodeFencesAreNoRows(@TempDir Path root) throws IOException {
        assertThat(PackFolder.in(root)
                        .with("Riddles.txt", "```csv\nHint 2,Hint 1,Answer,Question\nlast,first,owl,Who?\n```\n")
                        .read()
                        .riddles())
                .containsExactly(new Riddle("Who?", List.of("owl"), List.of("first", "last")));
    }

    @Test
    void aTableKeepsTheColumnsThatTheGameDoesNotKnow() {
        TextFile file =
                new TextFile("Items.txt", "Name,Price,Value,Kind\nAxe,9 gold,3,w\n", StandardCharsets.UTF_8, false);
        Table table = TableReader.read(file, TableKind.ITEMS, new Faults());
        assertThat(table.header()).containsExactly("Name", "Price", "Value", "Kind");
        assertThat(table.rows()).map(Row::cells).containsExactly(List.of("Axe", "9 gold", "3", "w"));
    }
}
