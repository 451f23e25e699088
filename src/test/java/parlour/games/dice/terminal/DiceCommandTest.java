package parlour.games.dice.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.app.ParlourCommand;
import parlour.app.Run;
import parlour.core.Round;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.Roll;
import parlour.match.Match;
import parlour.match.Plans;
import parlour.match.Tape;
import parlour.storage.WithStorage;
import parlour.terminal.Console;

class DiceCommandTest extends WithStorage {
    @Test
    void printsEachStoredRoundInTheClassicLayout() {
        Run run = Run.of(home, "", "dice", "--rounds", "1", "--seed", "7");
        Round round = stored.rounds().get(0).round();
        Match<DiceSetup, DiceInput, DiceEngine> same = new Tape().start(Plans.dice(Tape.ANA_AND_BEN, 1, 7));
        same.play(DiceInput.ROLL);
        Roll roll = same.engine().rolls().get(0);

        assertThat(round).isEqualTo(roll.round());
        assertThat(run)
                .isEqualTo(new Run(
                        0,
                        """
                P1: 0
                P2: 0

                ROUND 1
                --------
                Player: %d
                Type: %s
                Dice: %d
                Points: %d
                P1: %d
                P2: %d

                GAME OVER!!
                P%d Won
                """.formatted(
                                        roll.roller().number(),
                                        roll.stake().type(),
                                        roll.die(),
                                        roll.stake().points(),
                                        round.score().one(),
                                        round.score().two(),
                                        roll.favoured().number()),
                        ""));
    }

    @Test
    void aRoundIsStoredBeforeItIsPrinted() {
        List<Integer> storedWhenPrinted = new ArrayList<>();
        OutputStream watcher = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                if (toString(UTF_8).contains("ROUND")) {
                    storedWhenPrinted.add(stored.rounds().size());
                }
                reset();
            }
        };
        ParlourCommand.run(
                new Console(InputStream.nullInputStream(), watcher, OutputStream.nullOutputStream(), false),
                "dice",
                "--rounds",
                "3",
                "--data-dir",
                home.toString());
        assertThat(storedWhenPrinted).containsExactly(1, 2, 3);
    }

    @Test
    void asksForTheRoundsUntilItGetsAGoodAnswer() {
        Run run = Run.of(home, "0\n-3\nabc\n\n10001\n 2 \r\n", "dice");
        assertThat(run.linesStarting("Enter the number of rounds:")).hasSize(6);
        assertThat(run.err().lines())
                .hasSize(5)
                .containsOnly("The number of rounds must be a whole number from 1 to 10,000.");
        assertThat(run.linesStarting("ROUND")).hasSize(2);
    }

    @Test
    void theEndOfInputAtThePromptPlaysNothing() {
        Run run = Run.of(home, "", "dice");
        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("nothing was played");
        assertThat(stored.rounds()).isEmpty();
    }

    @Test
    void resumesAMatchFromTheWindow() {
        stored.dice("Ana", "Ben", 5, 3, 9);
        Run resumed = Run.of(home, "", "dice", "--resume");
        String whole = Run.of(home, "", "dice", "--rounds", "5", "--seed", "9").out();
        assertThat(resumed.out()).doesNotContain("ROUND 3").endsWith(whole.substring(whole.indexOf("ROUND 4")));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 5, 0.492731 0.014538 0.492731",
        "70, 4, 0.603985 0.014471 0.381544",
        "-20, 1, 0.435000 0.040000 0.525000",
        "200, 1, 0.885000 0.115000 0.000000",
        "0, 0, 0.000000 1.000000 0.000000",
        "5, 1, 0.500000 0.000000 0.500000",
        "-999999999, 10000, 0.000000 0.000000 1.000000"
    })
    void printsTheOddsAndStoresNothing(String lead, String left, String line) {
        Path unused = home.resolve("unused");
        assertThat(Run.of(unused, "", "dice", "odds", "--lead", lead, "--left", left))
                .isEqualTo(new Run(0, line + "\n", ""));
        assertThat(unused).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "odds --lead x --left 1, The lead must",
        "odds --lead 1.5 --left 1, The lead must",
        "odds --lead 0 --left -1, rounds left must",
        "odds --lead 0 --left 10001, rounds left must",
        "odds --lead 0, --left",
        "--rounds 1 --computer 3, --computer cannot be"
    })
    void badUsageIsOneLineThatNamesTheCause(String arguments, String cause) {
        Run run = Run.of(home, "", ("dice " + arguments).split(" ", -1));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(cause);
    }

    @Test
    void theComputerTakesEitherSeatAndChangesNoOutput() {
        Run people = Run.of(home, "", "dice", "--rounds", "3", "--seed", "1");
        for (String seat : List.of("1", "2", "both")) {
            assertThat(Run.of(home, "", "dice", "--rounds", "3", "--seed", "1", "--computer", seat))
                    .isEqualTo(people);
        }
        assertThat(
                        stored.sql(
                                "SELECT group_concat((computer_1 NOTNULL) || (computer_2 NOTNULL) || ' ' || name_1 || '/' || name_2) FROM matches"))
                .isEqualTo("00 Player 1/Player 2,10 Computer/Player 2,01 Player 1/Computer,11 Computer 1/Computer 2");
    }
}
