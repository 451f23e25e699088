package parlour.games.pong.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.app.Run;
import parlour.storage.WithStorage;

class SimulateCommandTest extends WithStorage {
    @ParameterizedTest
    @ValueSource(strings = {"--mode classic", "--mode 3D", "--balls 3 --free-bats"})
    void endsWithTheMatchesWonRepeatsBySeedAndStoresNothing(String options) {
        String[] line = ("pong simulate --a hard --b easy --matches 4 --seed 1 " + options).split(" ");
        Run run = Run.of(home, "", line);
        assertThat(run.lines()).last().isEqualTo("A 4 B 0");
        assertThat(Run.of(home, "", line)).isEqualTo(run);
        assertThat(home).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "pong simulate --a human --b easy|easy, normal, hard, expert",
                "pong simulate --a easy|--b",
                "pong simulate --a easy --b easy --matches 0|number of matches",
                "pong simulate --a easy --b easy --balls 6|from 1 to 5",
                "open pong --mode classic --free-bats|Arcade alone",
                "open pong --mode 4d|classic, arcade, 3d",
                "open pong --b cat|human, easy"
            })
    void badUsageNamesItsCause(String line, String cause) {
        Run run = Run.of(home, "", line.split(" "));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(cause);
    }
}
