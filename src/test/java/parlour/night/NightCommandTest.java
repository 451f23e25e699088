package parlour.night;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.app.Run;

class NightCommandTest {
    @TempDir
    Path scratch;

    @Test
    void aKnockoutHasNoRowForAByeAndStoresNothing() {
        Run run = plan("Ana, Ben,=Cy,Di,Ed", "Dice,PONG", "knockout");

        assertThat(run.lines()).hasSize(5).startsWith("match,round,game,player_1,player_2");
        assertThat(run.lines().get(4)).isEqualTo("4,3,dice,winner of 2,winner of 3");
        assertThat(run.out())
                .contains("'=Cy")
                .isEqualTo(plan("Ed,Di,=Cy,Ben,Ana", "pong,dice", "knockout").out());
        assertThat(scratch.resolve("home")).doesNotExist();
    }

    @Test
    void aLeagueHasARowForEachPairInEachGameAndForEachRun() {
        List<String> rows = plan("A,B,C,D,E", "pong,dice,texty", "league").lines();

        assertThat(rows).hasSize(1 + 10 + 10 + 5);
        assertThat(rows)
                .filteredOn(row -> row.matches("\\d+,\\d+,texty,[A-E],"))
                .hasSize(5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "A,,B | pong | league | A name cannot be blank.",
                "A,B,a | pong | league | Two players are called a.",
                "A | pong | league | for 2 to 8 players, not 1",
                "A,B,C,D,E,F,G,H,I | pong | league | for 2 to 8 players, not 9",
                "A,B | chess | league | --games cannot be “chess”. Choose from: pong, dice, rps, texty.",
                "A,B | pong,pong | league | names pong twice",
                "A,B | pong | swiss | Choose from: league, knockout."
            })
    void badInputNamesItsCause(String players, String games, String format, String message) {
        Run run = plan(players, games, format);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }

    private Run plan(String players, String games, String format) {
        return Run.of(
                scratch.resolve("home"),
                "",
                "night",
                "plan",
                "--players",
                players,
                "--games",
                games,
                "--format",
                format,
                "--seed",
                "7");
    }
}
