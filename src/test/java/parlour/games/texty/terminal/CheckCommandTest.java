package parlour.games.texty.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.terminal.Console;
import picocli.CommandLine;

class CheckCommandTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void listsTheEntriesAsUnderstood(@TempDir Path pack) throws IOException {
        Files.writeString(pack.resolve("Monsters.txt"), "Imp\t3\t2\t3");
        Files.writeString(pack.resolve("Items.txt"), "Name;Value;Kind;Description\nÉpée;4;W;_12_Sharp.");
        Files.writeString(pack.resolve("Riddles.txt"), "Question,Answer,Hint\nI hoot.-nWho?,owl|owlet,A bird.");
        assertThat(check(pack)).isZero();
        assertThat(err.size()).isZero();
        assertThat(out.toString(UTF_8)).startsWith("""
                Monsters: 1
                  Imp: HP 3, attack 2, sprite built-in:bat
                Items: 2
                  Épée: weapon, value 4. Sharp.
                  plain potion: potion, value 15
                Riddles: 1
                  I hoot. / Who? Answer: owl | owlet
                    Hint: A bird.
                Rooms: 40, built in
                Sprites: 3
                  built-in:bat: 26 × 9 cells, 2 frames
                """);
    }

    @Test
    void listsEveryFaultAndNothingElse(@TempDir Path pack) throws IOException {
        Files.writeString(pack.resolve("Monsters.txt"), "Imp\t3\t2\t3\n\nElf\t\u001B[2J\t2\t3");
        Files.writeString(pack.resolve("Items.txt"), "Axe\t4\tw");
        assertThat(check(pack)).isOne();
        assertThat(out.size()).isZero();
        assertThat(err.toString(UTF_8)).isEqualTo("""
                Monsters.txt line 3: HP must be a whole number from 1 to 9,999, not "�[2J".
                Riddles.txt: The pack needs this file, and it is missing.
                """);
    }

    private int check(Path pack) {
        Console console = new Console(InputStream.nullInputStream(), out, err, false);
        return new CommandLine(new CheckCommand(console)).execute(pack.toString());
    }
}
