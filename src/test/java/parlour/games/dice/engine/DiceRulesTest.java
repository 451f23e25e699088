package parlour.games.dice.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.core.Frequencies;
import parlour.core.Outcome;
import parlour.core.Score;
import parlour.core.Seat;

class DiceRulesTest {
    private static final int ROLLS = 60_000;

    /** Each row is a round: the roller, type, die, stake, and both totals after it. */
    @ParameterizedTest
    @CsvSource({
        "ONE, 1 REGULAR 5 70 70 0; 1 REGULAR 2 50 20 0; 2 DOUBLE 4 180 20 180; 2 DOUBLE 3 140 20 40; 1 DOUBLE 3 180 200 40",
        "TWO, 2 REGULAR 6 40 0 40; 2 BONUS 3 200 0 -160; 1 BONUS 4 200 -200 -160; 2 REGULAR 5 20 -200 -180; 1 DOUBLE 6 100 -300 -180"
    })
    void theWorkedGamesScoreExactly(Outcome winner, String rows) {
        Seat roller = rows.startsWith("1") ? Seat.ONE : Seat.TWO;
        Score score = Score.NIL;
        for (String row : rows.split("; ")) {
            String[] cells = row.split(" ");
            assertThat(roller.number()).as(row).isEqualTo(Integer.parseInt(cells[0]));
            Roll roll = new Roll(
                    1,
                    roller,
                    new Stake(RoundType.valueOf(cells[1]), Integer.parseInt(cells[3])),
                    Integer.parseInt(cells[2]),
                    score);
            score = roll.after();
            roller = roll.nextRoller();
            assertThat(score).as(row).isEqualTo(new Score(Integer.parseInt(cells[4]), Integer.parseInt(cells[5])));
        }
        assertThat(score.leader()).isEqualTo(winner);
    }

    @Property(seed = "3", tries = 50)
    void theEngineRollsForTheStakeItShowedAndCarriesEachRoundIntoTheNext(@ForAll long seed) {
        DiceEngine engine = new DiceEngine(new DiceSetup(20), seed);
        for (int number = 1; number <= 20; number++) {
            assertThat(engine.outcome()).isEmpty();
            Roll expected = new Roll(number, engine.roller(), engine.stake(), 0, engine.score());
            engine.apply(List.of(DiceInput.ROLL), event -> {});
            Roll roll = engine.rolls().get(number - 1);
            assertThat(roll).usingRecursiveComparison().ignoringFields("die").isEqualTo(expected);
            assertThat(engine.roller()).isEqualTo(roll.nextRoller());
            assertThat(engine.score()).isEqualTo(roll.after());
        }
        assertThat(engine.outcome()).contains(engine.score().leader());
    }

    @Test
    void equalScoresAreADraw() {
        assertThat(new Score(-40, -40).leader()).isEqualTo(Outcome.DRAW);
    }

    @Test
    void typesComeFiftyThirtyTwenty() {
        Frequencies.assertShares(
                rolls().map(roll -> roll.stake().type()),
                Map.of(RoundType.REGULAR, 0.5, RoundType.DOUBLE, 0.3, RoundType.BONUS, 0.2));
    }

    @Test
    void stakesAreUniformWithinTheirType() {
        Frequencies.assertUniform(stakes(RoundType.REGULAR), List.of(10, 20, 30, 40, 50, 60, 70, 80, 90, 100));
        Frequencies.assertUniform(stakes(RoundType.DOUBLE), List.of(20, 40, 60, 80, 100, 120, 140, 160, 180, 200));
        Frequencies.assertUniform(stakes(RoundType.BONUS), List.of(200));
    }

    @Test
    void theDieIsFair() {
        Frequencies.assertUniform(rolls().map(Roll::die), List.of(1, 2, 3, 4, 5, 6));
    }

    @Test
    void aFairCoinPicksTheFirstRoller() {
        Frequencies.assertUniform(
                LongStream.range(0, 20_000).mapToObj(seed -> new DiceEngine(new DiceSetup(1), seed).roller()),
                List.of(Seat.values()));
    }

    private static Stream<Integer> stakes(RoundType type) {
        return rolls().map(Roll::stake).filter(stake -> stake.type() == type).map(Stake::points);
    }

    private static Stream<Roll> rolls() {
        return LongStream.range(0, ROLLS / 1_000).boxed().flatMap(seed -> {
            DiceEngine engine = new DiceEngine(new DiceSetup(1_000), seed);
            while (engine.outcome().isEmpty()) {
                engine.apply(List.of(DiceInput.ROLL), event -> {});
            }
            return engine.rolls().stream();
        });
    }
}
