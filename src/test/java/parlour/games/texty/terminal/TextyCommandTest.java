package parlour.games.texty.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.app.ParlourCommand;
import parlour.app.Run;
import parlour.terminal.Console;

class TextyCommandTest {
    @TempDir
    private Path home;

    @Test
    void theSolutionWinsEvenWhenInterrupted() {
        List<String> lines =
                Run.of(home, "", "texty", "solve", "--seed", "7", "--size", "4").lines();
        Run first = Run.of(home, String.join("\n", lines.subList(0, 9)), "texty", "--seed", "7", "--size", "4");
        assertThat(first.lines()).last().isEqualTo("Result: saved");

        Run rest = Run.of(home, String.join("\n", lines.subList(9, lines.size())), "texty", "--resume");
        assertThat(rest.lines()).last().isEqualTo("Result: won");
        assertThat(rest.out()).doesNotContain("\033", "▀");
        assertThat(rest.exit()).isZero();
    }

    @Test
    void aTerminalGetsTheRoomInColour() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(new byte[0]), out, out, true, true);
        ParlourCommand.run(console, "texty", "--data-dir", home.toString());
        assertThat(out.toString(UTF_8)).contains("\033[38;5;", "▀").endsWith("\nResult: saved\n");
    }

    @Test
    void aBadPackListsItsFaults(@TempDir Path empty) {
        Run run = Run.of(home, "", "texty", "--pack", empty.toString());
        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("Riddles.txt: The pack needs this file");
        assertThat(Run.of(home, "", "texty", "check", empty.toString()).exit()).isOne();
    }

    @Test
    void aBadSizeIsBadUsage() {
        Run run = Run.of(home, "", "texty", "solve", "--size", "21");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("3 to 20");
    }
}
