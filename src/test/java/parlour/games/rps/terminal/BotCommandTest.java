package parlour.games.rps.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.app.Run;
import parlour.core.Rng;

class BotCommandTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"random", "creature", "reader", "oracle"})
    void answersEachLineAsThatOpponentPlaysAMatch(String opponent) {
        Run run = bot(opponent, "N\n" + "R\np\r\n S \nS\n".repeat(5));
        assertThat(home).isEmptyDirectory();

        Map<String, String> letters = Map.of("Computer: stone", "R", "Computer: cloth", "P", "Computer: scissor", "S");
        Run match = Run.of(home, "1\n2\n0\n0\n".repeat(5) + "1\n", "rps", "--opponent", opponent, "--seed", "7");
        assertThat(run.lines())
                .hasSize(21)
                .isEqualTo(match.linesStarting("Computer: ").stream()
                        .map(letters::get)
                        .toList());
        assertThat(run.err()).isEmpty();
        assertThat(run.exit()).isZero();
    }

    @Test
    void aNewMatchForgetsEveryThrowButTheRandomStreamRunsOn() {
        List<String> afterRock =
                bot("oracle", "N\n" + "R\n".repeat(8) + "N\n" + "P\n".repeat(9)).lines();
        List<String> afterScissors =
                bot("oracle", "N\n" + "S\n".repeat(8) + "N\n" + "P\n".repeat(9)).lines();
        assertThat(afterRock.get(8)).isEqualTo("P");
        assertThat(afterRock.subList(9, 19)).isEqualTo(afterScissors.subList(9, 19));
        assertThat(bot("oracle", "N\n".repeat(30)).lines()).contains("R", "P", "S");
    }

    @Test
    void aSecondLetterIsRememberedAsTheOpponentsOwn() {
        // The caller always throws what beats the recorded throw before, which is random.
        Rng rng = new Rng(1);
        StringBuilder lines = new StringBuilder("N\n");
        List<String> winning = new ArrayList<>();
        int recorded = 0;
        for (int round = 0; round < 60; round++) {
            lines.append("RPS".charAt((recorded + 1) % 3));
            recorded = rng.below(3);
            lines.append(' ').append("RPS".charAt(recorded)).append('\n');
            winning.add(String.valueOf("RPS".charAt((recorded + 2) % 3)));
        }
        assertThat(bot("oracle", lines.toString()).lines().subList(41, 61)).isEqualTo(winning.subList(40, 60));
    }

    @Test
    void aBadLineIsNamedAnsweredAndChangesNothing() {
        List<String> clean = bot("oracle", "N\nR\nP\n").lines();
        Run run = bot("oracle", "N\nR\nrock\n\nR P S\nP\n");
        assertThat(run.lines())
                .containsExactly(clean.get(0), clean.get(1), clean.get(1), clean.get(1), clean.get(1), clean.get(2));
        assertThat(run.err().lines()).hasSize(3).first().asString().startsWith("Line 3 is not");
        assertThat(bot("oracle", "R\n").err()).contains("should be N");
    }

    @Test
    void badUsageIsOneLine() {
        Map.of(
                        "rps bot",
                        "--opponent",
                        "rps bot --opponent sphinx",
                        "random, creature, reader, oracle",
                        "rps --seed 1 bot --opponent oracle",
                        "--seed")
                .forEach((command, cause) -> {
                    Run run = Run.of(home, "N\n", command.split(" "));
                    assertThat(run.exit()).isEqualTo(2);
                    assertThat(run.err()).hasLineCount(1).contains(cause);
                });
    }

    private Run bot(String opponent, String input) {
        return Run.of(home, input, "rps", "bot", "--opponent", opponent, "--seed", "7");
    }
}
