package parlour.games.rps.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.app.Run;
import parlour.storage.WithStorage;

class RpsCommandTest extends WithStorage {
    @Test
    void readsEveryNameOfAThrowInAnyCase() {
        Run run = Run.of(home, "0\n1\n2\nScissor\nSCISSORS\nstone\n Rock \r\ncloth\npaper", "rps");
        assertThat(run.linesStarting("Human: "))
                .map(line -> line.substring(7))
                .containsExactly("scissor", "stone", "cloth", "scissor", "scissor", "stone", "stone", "cloth", "cloth");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void printsBothThrowsAndTheResult() {
        assertThat(Run.of(home, "0\n".repeat(30), "rps", "--seed", "1").out())
                .contains(
                        "\nComputer: stone\nHuman: scissor\nResult: Computer win\n",
                        "\nComputer: cloth\nHuman: scissor\nResult: Human win\n",
                        "\nComputer: scissor\nHuman: scissor\nResult: Draw\n");
    }

    @Test
    void aBadThrowGetsAHintAndCostsNothing() {
        Run run = Run.of(home, "7\nx\n\ns\n1\n", "rps", "--seed", "1");
        assertThat(run.err().lines()).hasSize(4).last().asString().contains("ambiguous");
        assertThat(run.linesStarting("Computer"))
                .isEqualTo(Run.of(home, "1\n", "rps", "--seed", "1").linesStarting("Computer"))
                .hasSize(1);
    }

    @Test
    void theEndOfInputSavesAndResumeCarriesOnAsIfUnbroken() {
        Run first = Run.of(home, "0\n1\n", "rps", "--seed", "4");
        Run second = Run.of(home, "2\n0\n1\n", "rps", "--resume");
        List<String> whole =
                Run.of(home, "0\n1\n2\n0\n1\n", "rps", "--seed", "4").linesStarting("Computer");

        assertThat(first.exit()).isZero();
        assertThat(first.out()).contains("parlour rps --resume");
        assertThat(second.linesStarting("Computer")).isEqualTo(whole.subList(2, 5));
    }

    @Test
    void firstToStopsAtThatManyWins() {
        Run run = Run.of(home, "end\n" + "1\n".repeat(99), "rps", "--first-to", "2");
        assertThat(run.err()).contains("Only an endless match");
        assertThat(stored.rounds().get(0).round().score().highest()).isEqualTo(2);
        assertThat(run.linesStarting("Match over")).hasSize(1);
    }

    @Test
    void whyExplainsTheLastRoundAndTakesNoTurn() {
        Run run = Run.of(home, "why\n1\n1\n1\n1\nWhy?\n", "rps", "--opponent", "reader");
        assertThat(run.lines())
                .containsSubsequence(
                        "After each round, this says why the computer threw as it did.",
                        "It expected Stone, so it threw Cloth.",
                        "When you had just thrown Stone, you threw Stone 2 of the last 2 times.");
        assertThat(stored.rounds()).hasSize(4);
    }

    @Test
    void creatureKeepsItsSecretUntilAResumedMatchEnds() {
        Run left = Run.of(home, "1\n".repeat(8) + "why\n", "rps", "--opponent", "creature", "--seed", "2");
        assertThat(left.out()).doesNotContain("secret").contains("its habit, or a whim");

        Run ended = Run.of(home, "end\n", "rps", "--resume");
        assertThat(ended.linesStarting("Creature’s secret"))
                .hasSize(1)
                .isEqualTo(Run.of(home, "1\n".repeat(8) + "end\n", "rps", "--opponent", "creature", "--seed", "2")
                        .linesStarting("Creature’s secret"));
        assertThat(ended.lines()).contains("You favour Stone: 8 times in 8.");
    }

    @Test
    void anEndlessMatchCanBeEnded() {
        Run.of(home, "1\nend\n1\n", "rps");
        assertThat(stored.rounds()).hasSize(1);
        assertThat(Run.of(home, "", "rps", "--resume").exit()).isEqualTo(1);
    }
}
