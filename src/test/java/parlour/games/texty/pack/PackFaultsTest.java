package parlour.games.texty.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PackFaultsTest {
    static Stream<Arguments> monsters() {
        return Stream.of(
                arguments("Imp\tlots\t2", " line 1: HP must be a whole number from 1 to 9,999, not \"lots\"."),
                arguments("Imp\t0\t2", " line 1: HP must be a whole number from 1 to 9,999, not \"0\"."),
                arguments("Imp\t10000\t2", " line 1: HP must be a whole number from 1 to 9,999, not \"10000\"."),
                arguments("Imp\t1.200\t2", " line 1: HP must be a whole number from 1 to 9,999, not \"1.200\"."),
                arguments("Imp\t3\t-2", " line 1: Attack must be a whole number from 0 to 9,999, not \"-2\"."),
                arguments("\n".repeat(1200) + "Imp\t3", " line 1201: Attack is missing."),
                arguments("\t3\t2", " line 1: Name is missing."),
                arguments("???\t3\t2", " line 1: Name needs a letter or a digit"),
                arguments("x".repeat(41) + "\t3\t2", " line 1: Name can have at most 40 characters, not 41."),
                arguments("\u001B[2JImp\t3\t2", " line 1: Name holds a control character: \"�[2JImp\"."),
                arguments("Imp\t3\t2\nTotal\t3\t2", " line 2: This row looks like a spreadsheet's total."),
                arguments("Imp\t3\t2\t1\tRed", " line 1: The row has 5 cells, more than a file without a header"),
                arguments("Name,HP,Attack\nImp,3,2,1", " line 2: The row has 4 cells, more than its header"),
                arguments("Name,Attack\nImp,2", " line 1: The header has no HP column."),
                arguments("Name,HP,hp,Attack\nImp,3,3,2", " line 1: The header has more than one HP column."),
                arguments("Imp,3,x\nName,HP,Attack", " line 1: This row is above the header, which is on line 2."),
                arguments("Hirviö,Elämä,Isku\nImp,3,2", " line 1: This row looks like a header, in words that Texty"),
                arguments("[\n {\"name\": \"Imp\", \"hp\": 3}\n]", ": This is JSON, not a table."),
                arguments("\"Big\nImp\",3,2\n\"Elf,3,2", " line 3: A cell opens with a quotation mark that never"),
                arguments("Imp\t3\t2\tyeti", " line 1: Sprite \"yeti\" is not a whole number or a built-in sprite"),
                arguments("Imp\t3\t2\t../imp", " line 1: Sprite \"../imp\" points outside the pack's"),
                arguments("Imp\t3\t2\t/imp", " line 1: Sprite \"/imp\" points outside the pack's"),
                arguments("Imp\t3\t2\tC:\\imp", " line 1: Sprite \"C:\\imp\" points outside the pack's"),
                arguments("PK\3\4\0\0 a workbook", ": This is not a text file."),
                arguments("Titan\t900\t90", ": No monster can be beaten"));
    }

    @ParameterizedTest
    @MethodSource("monsters")
    void aFaultAmongTheMonsters(String text, String fault, @TempDir Path root) throws IOException {
        assertOnlyFault(root, "Monsters.txt", text, fault);
    }

    static Stream<Arguments> others() {
        return Stream.of(
                arguments("Items.txt", "Axe\t3\tx", " line 1: Kind must be w (weapon), a (armour), p (potion) or k"),
                arguments("Items.txt", "My items\nAxe\t3\tw", " line 1: This row has only one cell. If it is a title,"),
                arguments("Items.txt", "Axe\t3", " line 1: Kind is missing."),
                arguments(
                        "Items.txt",
                        "Axe\t3\tw\nAXE\t4\tw",
                        " line 2: There is already an item called \"AXE\", on line 1."),
                arguments("Items.txt", "Cap\t3\ta", ": There is no weapon"),
                arguments("Riddles.txt", "Question\tAnswer", ": There are no riddles"),
                arguments("Riddles.txt", "A, b?\tc\nD, e?", " line 2: Answer is missing."),
                arguments("Riddles.txt", "Swali;Jibu\nWho hoots?;owl", " line 1: This row looks like a header"),
                arguments("Riddles.txt", "Question,Right one\nWho hoots?,owl", " line 1: This row looks like a header"),
                arguments(
                        "Riddles.txt",
                        "Who hoots?\nowl\nWho moos?\nWho barks?\ndog",
                        " line 3: This line has no answer."),
                arguments(
                        "Riddles.txt",
                        "Hund\tdog\t\nQuestion\tAnswer\tHint\nKuh\tcow",
                        " line 1: This row is above the header"),
                arguments(
                        "Riddles.txt",
                        "\"Who hoots?,owl\nWho moos?\",cow",
                        " line 1: A cell opens with a quotation mark"),
                arguments("Riddles.txt", "Câu hỏi,Đáp án\nWho hoots?,owl", " line 1: This row looks like a header"),
                arguments(
                        "Riddles.txt",
                        "A thing with keys, piano\nQuestion, Answer\nWho hoots?, owl",
                        " line 1: This row is above"),
                arguments(
                        "Riddles.txt",
                        "How far is the moon?\t\nQuestion\tAnswer\nWho hoots?\towl",
                        " line 1: This row is above"),
                arguments(
                        "Riddles.txt",
                        "Question, Answer\n\"Who hoots?, owl\nWho said hello?\", parrot",
                        " line 2: A cell opens with"),
                arguments(
                        "Riddles.txt",
                        "What has keys, but no locks? - A piano",
                        " line 1: The question seems to have been cut"),
                arguments("Items.txt", "Bow\t\tweapn\nName\tValue\tKind\nAxe\t3\tw", " line 1: This row is above"),
                arguments("Rooms.txt", "A damp cellar\nDescription\nThe old kitchen", " line 1: This row is above"),
                arguments("Riddles.txt", "Who?\towl|!", " line 1: Answer needs a letter or a digit"),
                arguments("Riddles.txt", "owl\tWho hoots?", " line 1: The answer looks like the question."),
                arguments("Rooms.txt", "Dark\u202E.", " line 1: Description holds a control character"),
                arguments("sprites/lock.txt", "ff", ": The sprite has no picture."),
                arguments("sprites/lock.txt", "[frame]\nff\nfg", " line 3: \"g\" in column 2 is not a colour."),
                arguments("sprites/lock.txt", "[frame]\n[glyphs]\n猫", " line 3: \"猫\" in column 1 cannot be drawn."),
                arguments("sprites/lock.txt", "[ink]\nf\n[frame]\nf", " line 1: Each [ink] needs a [frame] of its own"),
                arguments("sprites/lock.txt", "[frame]\n" + "f".repeat(29), " line 2: A row can have at most 28"),
                arguments("sprites/lock.txt", "[frame]\n" + "f\n".repeat(27), " line 1: [frame] can have at most 26"),
                arguments("sprites/lock.txt", "[frame]\nf\n".repeat(17), ": A sprite can have at most 16 frames"));
    }

    @ParameterizedTest
    @MethodSource("others")
    void aFaultInAnotherFile(String file, String text, String fault, @TempDir Path root) throws IOException {
        assertOnlyFault(root, file, text, fault);
    }

    @Test
    void everyFaultIsListedInOrder(@TempDir Path root) throws IOException {
        PackFolder folder = PackFolder.in(root)
                .with("Monsters.txt", "Imp\t\t\t1\nElf\t1\t1\t1\t1\nOrc\t1")
                .with("Items.txt", "Cap\t1\ta")
                .without("Riddles.txt");
        assertThat(folder.faults())
                .map(fault -> fault.substring(0, fault.indexOf(':')))
                .containsExactly(
                        "Monsters.txt line 1",
                        "Monsters.txt line 1",
                        "Monsters.txt line 2",
                        "Monsters.txt line 3",
                        "Riddles.txt",
                        "Items.txt");
        assertThat(folder.faults()).contains("Riddles.txt: The pack needs this file, and it is missing.");
    }

    @Test
    void aFileOverFiveMegabytesIsRefused(@TempDir Path root) throws IOException {
        assertThat(PackFolder.in(root)
                        .with("Items.txt", new byte[Folder.MOST_BYTES + 1])
                        .faults())
                .containsExactly("Items.txt: The file is over 5 MB.");
    }

    @Test
    void aPackMustBeAFolderOrAZipFile(@TempDir Path root) throws IOException {
        Path file = Files.createFile(root.resolve("file"));
        Path none = root.resolve("none");
        assertThat(new PackFolder(none).faults()).containsExactly(none + ": There is no such folder or file.");
        assertThat(new PackFolder(file).faults())
                .containsExactly(file + ": This is not a zip file. Choose one, or the folder that holds the pack.");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void linksAndTwinsAreRefused(@TempDir Path root) throws IOException {
        PackFolder folder = PackFolder.in(root.resolve("pack")).with("items.txt", "Axe\t3\tw");
        Path outside = Files.writeString(root.resolve("outside.txt"), "[frame]\nf");
        Files.createSymbolicLink(root.resolve("pack/sprites/lock.txt"), outside);
        Files.createSymbolicLink(root.resolve("pack/Rooms.txt"), root.resolve("gone.txt"));
        assertThat(folder.faults())
                .containsExactly(
                        "Items.txt: items.txt has the same name but for its letter case or ending. Keep one of them.",
                        "Rooms.txt: The file cannot be read.",
                        "sprites/lock.txt: The file is a link that points outside the pack.");
    }

    private static void assertOnlyFault(Path root, String file, String text, String fault) throws IOException {
        assertThat(PackFolder.in(root).with(file, text).faults())
                .singleElement()
                .asString()
                .startsWith(file + fault);
    }
}
