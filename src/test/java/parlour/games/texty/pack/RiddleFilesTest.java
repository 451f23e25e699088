package parlour.games.texty.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Riddle;

/** Riddles as teachers and hobbyists save them. */
class RiddleFilesTest {
    private static final String THREE =
            "I wear a shade, and never feel the sun.\tlamp\nI hold soup but never taste it.\tbowl\nWhat is climbed all day?\tstairs\n";

    @TempDir
    private Path root;

    static Stream<String> forms() {
        String quoted = THREE.replaceAll("(?m)^[^\t]+", "\"$0\"");
        List<String> rows = THREE.lines().toList();
        return Stream.of(
                "Questions,Answers\n" + quoted.replace('\t', ','),
                "Frage;Antwort\n" + THREE.replace('\t', ';'),
                "Вопрос\tОтвет\n" + THREE,
                "question_text\tThe answer\n" + THREE,
                THREE.replaceAll("(?m)^(?=.)", "Frage: ").replace("\t", "\nAntwort: "),
                "No,Riddle,Solution\n" + quoted.replace('\t', ',').replaceAll("(?m)^\"", "1,\""),
                THREE.replace('\t', '|'),
                THREE.replace("\t", " | "),
                "| Q | A |\n|---|:--|\n" + THREE.replace('\t', '|').replaceAll("(?m)^.+$", "|$0|"),
                THREE.replace('\t', '\n'),
                THREE.replace("\n", "\n\n").replace("\t", "\nAnswer: "),
                "Question\nAnswer\n" + THREE.replace('\t', '\n'),
                THREE.replace("shade,", "shade,\u0085"),
                rows.get(0) + "\t\nQuestion\tAnswer\tHint\n" + rows.get(1) + "\t\n" + rows.get(2),
                "Riddles, by Ann\n" + THREE + "Question\tAnswer\tHint");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormGivesTheSameRiddles(String text) throws IOException {
        assertThat(riddles(text)).hasSize(3).isEqualTo(riddles(THREE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Riddles.csv", "riddles.TSV", "Riddles.txt.txt", "Riddles.csv.txt"})
    void anotherEndingIsReadAndSavedUnderItsOwnName(String name) throws IOException {
        List<Riddle> usual = riddles(THREE);
        PackFolder folder = PackFolder.in(root).without("Riddles.txt").with(name, THREE);
        assertThat(folder.read().riddles()).isEqualTo(usual);

        PackStore.save(PackStore.open(root).draft(), root);
        assertThat(root.resolve("Riddles.txt")).doesNotExist();
        assertThat(root.resolve(name))
                .content(UTF_8)
                .contains(name.endsWith(".csv") ? "Question,Answer" : "Question\tAnswer");
        assertThat(folder.read().riddles()).isEqualTo(usual);
    }

    @Test
    void theUsualEndingWinsAndTwoOthersAreRefused() throws IOException {
        PackFolder folder = PackFolder.in(root).with("Riddles.csv", THREE).with("Riddles.tsv", THREE);
        assertThat(folder.read().riddles()).hasSize(1);
        assertThat(OtherFiles.of(root).all()).containsOnlyKeys("Riddles.csv", "Riddles.tsv");
        assertThat(folder.without("Riddles.txt").faults())
                .singleElement()
                .asString()
                .startsWith("Riddles.csv: Riddles.tsv has the same name");
    }

    @Test
    void strayQuotationMarksJoinNoRows() throws IOException {
        assertThat(riddles("\"" + THREE.replace("it.\t", "it.\"\t")))
                .flatMap(Riddle::answers)
                .containsExactly("lamp", "bowl", "stairs");
        assertThat(riddles("\"I have keys, but no locks.\nWhat am I?\",piano"))
                .map(Riddle::question)
                .containsExactly("I have keys, but no locks.\nWhat am I?");
    }

    @Test
    void aLineBreakInAMiddleColumnIsNoStrayMark() throws IOException {
        assertThat(riddles("Question\tAnswer\tHint 1\tHint 2\nWhat has keys?\tpiano\t\"Big\nand black\"\tMusic"))
                .singleElement()
                .extracting(Riddle::hints)
                .isEqualTo(List.of("Big\nand black", "Music"));
        assertThat(riddles("No,Question,Answer\n1,\"I have 1,000 keys,\nbut no locks.\",piano"))
                .map(Riddle::question)
                .containsExactly("I have 1,000 keys,\nbut no locks.");
    }

    @Test
    void commasInTheSentencesCutNoRiddle() throws IOException {
        for (String text : List.of(
                "Tall when young, short when old|candle\nWhat is red, round?|apple",
                "What burns, and weeps?\ncandle\nWhat is red, round?\napple")) {
            assertThat(riddles(text)).flatMap(Riddle::answers).containsExactly("candle", "apple");
        }
    }

    @Test
    void theFirstOfSeveralChoicesIsNotTheAnswer() throws IOException {
        assertThat(riddles("Question,A,B,Solution\nCapital of France?,London,Paris,Paris"))
                .flatMap(Riddle::answers)
                .containsExactly("Paris");
    }

    @Test
    void barsBetweenAnswersAreNoSeparator() throws IOException {
        for (String text : List.of("Who hoots?,owl|owlet", "Who hoots?, owl | owlet")) {
            assertThat(riddles(text)).flatMap(Riddle::answers).containsExactly("owl", "owlet");
        }
    }

    @Test
    void anotherNameIsTheAuthorsOwnColumnBesideTheUsualOne() throws IOException {
        assertThat(riddles("Question,Answer,Solution,Clue\nWho hoots?,owl,It does.,Wise."))
                .containsExactly(new Riddle("Who hoots?", List.of("owl"), List.of()));
    }

    @Test
    void sortingLosesNoEntryOfAnyTable() throws IOException {
        Pack pack = PackFolder.in(root)
                .with("Monsters.txt", "Farm\nbat,1,1,,\nimp, 2, 2\nName,HP,Attack,Sprite,Description\nogre,3,3,,Big.")
                .with("Items.txt", "axe\t3\tw\t\nkey\t\tk\t\nName\tValue\tKind\tDescription\ntea\t5\tp\tHot.")
                .with("Riddles.txt", "a\tb\t\n".repeat(9) + "Question\tAnswer\tHint\nz\ty\tx")
                .with("Rooms.txt", "A cellar.\nDescription\nThe attic.")
                .read();
        assertThat(pack.monsters()).map(Monster::name).containsExactly("bat", "imp", "ogre");
        assertThat(pack.items()).map(Item::name).containsExactly("axe", "key", "tea");
        assertThat(pack.riddles()).hasSize(10);
        assertThat(pack.rooms()).containsExactly("A cellar.", "The attic.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            windows-1251 | Что стоит на кухне и свистит, когда вода закипает? | чайник
            KOI8-R       | Что висит на стене и показывает время?             | часы
            windows-1250 | Co świeci na niebie przez cały dzień?              | słońce
            windows-1250 | Co ma wiele stron, ale nie jest lasem?             | książka
            ISO-8859-2   | Co ma wiele stron, ale nie jest światem?           | książka
            Shift_JIS    | 雨の日に開いて、晴れの日に閉じるものは何でしょう？          | かさ
            GB18030      | 什么东西越洗越脏，什么门永远关不上，什么布剪不断？          | 水
            Big5         | 什麼東西越洗越髒，什麼門永遠關不上，什麼布剪不斷？          | 水
            windows-1252 | de certificats                                     | Fenêtre
            windows-1252 | 1                                                  | niño
            windows-1252 | w                                                  | cœur
            windows-1252 | Frø Trold Løve Spøgelse Ulv                        | Ørn
            windows-1252 | Alimaña Momia                                      | Murciélago
            windows-31j  | ①雨の日に開いて、晴れの日に閉じるものは何でしょう？         | かさ
            """)
    void anOlderEncodingIsReadAndNamed(String encoding, String question, String answer) throws IOException {
        PackFolder.in(root).with("Riddles.txt", (question + "\t" + answer + "\r\n").getBytes(encoding));
        List<String> notes = new ArrayList<>();
        assertThat(Packs.read(root, notes::add).riddles())
                .containsExactly(new Riddle(question, List.of(answer), List.of()));
        assertThat(notes).singleElement().asString().startsWith("Riddles.txt was read as " + encoding + ".");
    }

    @Test
    void aFewWordsOfAnotherAlphabetAreRefusedRatherThanGarbled() throws IOException {
        assertThat(PackFolder.in(root)
                        .with("Monsters.txt", "гусь,4,1".getBytes("windows-1251"))
                        .faults())
                .containsExactly(
                        "Monsters.txt: Its encoding cannot be recognised, perhaps because there is too little text. Save the file as UTF-8.");
    }

    @Test
    void aFileOfTwoEncodingsIsRefusedAtALine() throws IOException {
        PackFolder folder = PackFolder.in(root)
                .with("Riddles.txt", "Who?\towl\nWhere is coffee drunk?\tcafé\n".getBytes("windows-1252"));
        Files.writeString(root.resolve("Riddles.txt"), "What is burnt?\tcrème\n", StandardOpenOption.APPEND);
        assertThat(folder.faults())
                .singleElement()
                .asString()
                .startsWith("Riddles.txt line 3: This line is not in the same encoding");
    }

    private List<Riddle> riddles(String text) throws IOException {
        return PackFolder.in(root).with("Riddles.txt", text).read().riddles();
    }
}
