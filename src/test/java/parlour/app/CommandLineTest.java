package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.storage.WithStorage;
import parlour.terminal.Console;

class CommandLineTest extends WithStorage {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "dice --help",
                "rps --help",
                "history --help",
                "open --help",
                "match --help",
                "match export --help",
                "open pong --help",
                "open dice -h"
            })
    void everyCommandHasHelp(String line) {
        Run run = Run.of(home, "", line.split(" "));
        assertThat(run.exit()).isZero();
        assertThat(run.out()).startsWith("Usage: parlour");
    }

    @Test
    void printsItsVersion() {
        assertThat(Run.of(home, "", "--version").out()).matches("Parlour \\d+\\.\\d+\\.\\d+\\R");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dice,--rounds,0|from 1 to 10,000",
                "dice,--rounds,-3|from 1 to 10,000",
                "dice,--rounds,abc|from 1 to 10,000",
                "dice,--rounds,|from 1 to 10,000",
                "dice,--rounds,10001|from 1 to 10,000",
                "dice,--player1,|blank",
                "dice,--player2,12345678901234567890123456789012345678901|at most 40",
                "dice,--player1,ana,--player2,ANA|different names",
                "dice,--resume,--rounds,3|--rounds cannot go with --resume",
                "rps,--opponent,nobody|Choose from: random",
                "rps,--first-to,0|from 1 to 10,000",
                "history,--game,chess|Choose from: pong, dice, rps",
                "open|needs a game. Choose from: pong, dice, rps",
                "open,chess|Unknown game 'chess'. Choose from: pong, dice, rps",
                "hisotry|Unknown command 'hisotry'. Did you mean 'parlour history'?",
                "match|Choose from: export, import, list, verify",
                "match,export,abc|FILE",
                "open,dice,--rounds,0|from 1 to 10,000",
                "chess|chess",
                "dice,--colour|--colour"
            })
    void badUsageIsOneLineAndExitTwoAndStoresNothing(String arguments, String cause) {
        Run run = Run.of(home, "", arguments.split(",", -1));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(cause);
        assertThat(run.out()).isEmpty();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void whatIsEchoedCannotActOnTheTerminal() {
        assertThat(Run.of(home, "", "history", "--game", "\u001b[2J\nx").err())
                .hasLineCount(1)
                .doesNotContain("\u001b");
    }

    @Test
    void anUnexpectedExceptionIsOneLineAndALog() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream faulty = new InputStream() {
            @Override
            public int read() {
                throw new IllegalStateException("a bug");
            }
        };
        Console console = new Console(faulty, OutputStream.nullOutputStream(), err, false);

        assertThat(ParlourCommand.run(console, "rps", "--data-dir", home.toString()))
                .isOne();
        assertThat(err.toString(UTF_8))
                .hasLineCount(1)
                .contains(home.resolve("errors.log").toString());
        assertThat(home.resolve("errors.log")).content().contains("a bug", "at parlour.");
    }

    @Test
    void resumingNothingIsBadData() {
        assertThat(Run.of(home, "", "dice", "--resume"))
                .isEqualTo(new Run(1, "", "There is no unfinished match of Dice to resume.\n"));
    }

    @Test
    void withAnUnusableFolderPlayGoesOnAndTheExitCodeSaysSo() throws IOException {
        Run run = Run.of(Files.writeString(home.resolve("file"), ""), "", "dice", "--rounds", "3");
        assertThat(run.linesStarting("ROUND")).hasSize(3);
        assertThat(run.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("not being saved"),
                        line -> assertThat(line).isEqualTo("3 rounds could not be saved in the history."));
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void theHistoryIsCsvOldestFirstWithNamesThatStayText() {
        Run.of(home, "", "dice", "--rounds", "2", "--seed", "1", "--player1", "=1+1", "--player2", "Zoë, \"Z\"");
        Run.of(home, "0\n", "rps", "--player", "@home");
        List<List<String>> rows = CsvReader.builder()
                .ofCsvRecord(Run.of(home, "", "history").out())
                .stream()
                .map(CsvRecord::getFields)
                .toList();

        assertThat(String.join(",", rows.get(0)))
                .isEqualTo("match,game,played_at,round,player_1,player_2,winner,score_1,score_2,summary");
        assertThat(rows.subList(1, rows.size()))
                .map(row -> List.of(row.get(1), row.get(3), row.get(4), row.get(5)))
                .containsExactly(
                        List.of("dice", "1", "'=1+1", "Zoë, \"Z\""),
                        List.of("dice", "2", "'=1+1", "Zoë, \"Z\""),
                        List.of("rps", "1", "'@home", "Random"));
        assertThat(OffsetDateTime.parse(rows.get(1).get(2)).toInstant())
                .isEqualTo(stored.rounds().get(2).playedAt());
        assertThat(rows.get(2).subList(7, 9)).allMatch(cell -> cell.matches("-?\\d+"));
        assertThat(Run.of(home, "", "history", "--game", "rps").lines()).hasSize(2);
    }

    @Test
    void outputIsTheSameInEveryLocale() {
        String[] play = {"dice", "--rounds", "40", "--seed", "tea"};
        Locale usual = Locale.getDefault();
        String expected = Run.of(home, "", play).out();
        try {
            for (String tag : List.of("tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(Run.of(home, "", play).out()).isEqualTo(expected);
                assertThat(Run.of(home, "SCISSOR\n", "rps").lines()).contains("Human: scissor");
                assertThat(Run.of(home, "", "history").out()).matches("\\p{ASCII}*");
            }
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayItSaysSoAndNamesTheTerminalCommands() throws Exception {
        Run run = Run.of(Run.process(home));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(2).contains("no display", "parlour dice", "parlour rps", "parlour history");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "texty --seed 1 solve",
                "dice --rounds 3 odds --lead 0 --left 1",
                "rps --seed 1 bot --opponent random"
            })
    void anOptionBeforeItsCommandIsRefusedAndNotIgnored(String line) {
        Run run = Run.of(home, "", line.split(" "));
        assertThat(run.err()).contains(line.split(" ")[1] + " would have no effect");
        assertThat(run.exit()).isEqualTo(2);
    }
}
