package parlour.games.dice.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.app.ParlourCommand;
import parlour.app.Run;
import parlour.core.Round;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceGame;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.Roll;
import parlour.match.Match;
import parlour.match.Tape;
import parlour.storage.WithStorage;
import parlour.terminal.Console;

class DiceCommandTest extends WithStorage {
    @Test
    void printsEachStoredRoundInTheClassicLayout() {
        Run run = Run.of(home, "", "dice", "--rounds", "1", "--seed", "7");
        Round round = stored.rounds().get(0).round();
        Match<DiceSetup, DiceInput, DiceEngine> same =
                new Tape().start(new DiceGame(), new DiceSetup(Tape.ANA_AND_BEN, 1), 7);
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
}
