package parlour.games.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.app.Run;
import parlour.core.Lineup;
import parlour.core.Outcome;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.dice.bot.BestPlay;
import parlour.games.dice.bot.Temper;
import parlour.games.dice.chance.PushReview;
import parlour.games.dice.engine.PushEngine;
import parlour.games.dice.engine.PushMove;
import parlour.games.dice.engine.PushPosition;
import parlour.games.dice.engine.PushRound;
import parlour.games.dice.engine.PushSetup;
import parlour.games.dice.engine.RoundType;
import parlour.games.dice.engine.Stake;
import parlour.match.Match;
import parlour.match.MatchRunner;

class PushYourLuckTest {
    @TempDir
    private Path home;

    @ParameterizedTest
    @CsvSource({
        // Mover, score, pot, dice; then the result, the pot that it speaks of, and the mover's score.
        "ONE, 0, 100, 1, 2, RAISED, 150, 0",
        "ONE, 0, 100, 3, 5, RAISED, 200, 0",
        "ONE, 500, 100, 2, 6, LOST, 100, 500",
        "TWO, 0, 0, 2, 6, RAISED, 100, 0",
        "TWO, 1850, 100, 4, 1, WON, 150, 2000",
        "TWO, 1840, 100, 4, 1, RAISED, 150, 1840"
    })
    void aRollFollowsTheRules(
            Seat mover, int score, int pot, int first, int second, PushRound.Result result, int spoken, int after) {
        PushPosition before =
                new PushPosition(2_000, Score.NIL.plus(mover, score), mover, pot, new Stake(RoundType.REGULAR, 50));
        PushRound round = new PushRound(1, before, List.of(first, second));
        assertThat(List.of(round.result(), round.pot(), round.after().of(mover)))
                .containsExactly(result, spoken, after);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 300, 50, 0.567898 0.565326",
        "0, 0, 600, 100, 0.651246 0.666800",
        "600, 1800, 700, 20, 0.193552 0.140102",
        "1990, 1990, 0, 10, 0.800000 0.000000"
    })
    void theOddsAreExact(String score, String against, String pot, String stake, String printed) {
        assertThat(Run.of(
                                home,
                                "",
                                "dice",
                                "odds",
                                "--mode",
                                "push",
                                "--score",
                                score,
                                "--against",
                                against,
                                "--pot",
                                pot,
                                "--stake",
                                stake)
                        .lines())
                .containsExactly(printed);
        assertThat(home).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            odds --mode push --score 5 --against 0 --pot 0 --stake 10      | --score must be a multiple of 10, from 0 to 1,990.
            odds --mode push --score 1900 --against 0 --pot 100 --stake 10 | --pot must be a multiple of 10, from 0 to 90.
            odds --mode push --score 0 --against 0 --pot 0 --stake 110     | 100, 120, 140
            odds --mode push --score 0 --pot 0 --stake 10                  | --against is needed.
            odds --mode push --lead 0                                      | --lead is an option of --mode classic alone.
            --mode push --rounds 3                                         | --rounds is an option of --mode classic alone.
            --rounds 3 --level bold                                        | --level is an option of --mode push alone.
            --mode push --level hard                                       | timid, bold, perfect
            """)
    void aBadOptionIsNamed(String options, String complaint) {
        Run run = Run.of(home, "", ("dice " + options).split(" "));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(complaint);
    }

    @Test
    void aMatchInTheTerminalRefusesAnEmptyBankAndResumes() {
        Run left = Run.of(home, "bank\nwhat\nR\n", "dice", "--mode", "push", "--seed", "1");
        assertThat(left.err()).contains("An empty pot cannot be banked", "That is not a move");
        assertThat(left.linesStarting("ROUND")).hasSize(1);

        Run finished = Run.of(home, "r\nroll\nb\n".repeat(300), "dice", "--resume");
        assertThat(finished.linesStarting("ROUND")).startsWith("ROUND 2");
        assertThat(finished.lines()).last().isIn("P1 Won", "P2 Won");
    }

    @Test
    void perfectBeatsBothTempersAndNeverSlips() {
        for (Temper temper : List.of(Temper.TIMID, Temper.BOLD)) {
            int wins = 0;
            double luck = 0;
            for (int seed = 0; seed < 2_000; seed++) {
                Match<PushSetup, PushMove, PushEngine> match =
                        Match.unsaved(PushRules.plan(Lineup.of(Temper.PERFECT.player(), temper.player()), seed));
                new MatchRunner<>(match).run();
                Seat winner = match.outcome().flatMap(Outcome::winner).orElseThrow();
                PushReview review = PushReview.of(match.engine().rounds(), winner, BestPlay.solved());
                assertThat(review.cost(Seat.ONE)).isZero();
                wins += winner.pick(1, 0);
                luck += winner.pick(1, -1) * review.luck();
            }
            assertThat(wins).as("wins against %s", temper).isGreaterThan(1_100);
            assertThat(luck / 2_000).as("luck favours no one").isCloseTo(0, within(0.04));
        }
    }
}
