package parlour.games.dice.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;

class FairnessTest {
    @ParameterizedTest
    @CsvSource({
        "0 0 0 0 0 0, TOO_FEW, 0",
        "29 0 0 0 0 0, TOO_FEW, 145",
        "5 5 5 5 5 5, FAIR, 0",
        "15 5 15 5 10 10, FAIR, 10",
        "5 8 9 8 10 20, UNUSUAL, 13.4",
        "30 0 0 0 0 0, SUSPECT, 150"
    })
    void facesGetAVerdict(String counts, Spread.Verdict verdict, double statistic) {
        Spread faces = new Spread(
                Stream.of(counts.split(" ", -1)).map(Long::valueOf).toList(),
                Fairness.of(List.of()).faces().chances());
        assertThat(faces.verdict()).isEqualTo(verdict);
        assertThat(faces.statistic()).isCloseTo(statistic, within(1e-9));
    }

    @Test
    void roundTypesAreHeldToTheirOwnChances() {
        List<Double> chances = Fairness.of(List.of()).types().chances();
        assertThat(new Spread(List.of(12L, 7L, 5L), chances).verdict()).isEqualTo(Spread.Verdict.TOO_FEW);
        assertThat(new Spread(List.of(13L, 7L, 5L), chances).verdict()).isEqualTo(Spread.Verdict.FAIR);
        assertThat(new Spread(List.of(100L, 100L, 100L), chances).verdict()).isEqualTo(Spread.Verdict.SUSPECT);
    }

    @Test
    void theRealDiceLookUnusualAboutOneMatchInTwenty() {
        List<Fairness> matches =
                LongStream.range(0, 1_000).mapToObj(FairnessTest::play).toList();
        assertThat(matches.stream()
                        .filter(match -> match.faces().verdict() != Spread.Verdict.FAIR)
                        .count())
                .isBetween(30L, 70L);
        assertThat(matches.stream()
                        .filter(match -> match.types().verdict() != Spread.Verdict.FAIR)
                        .count())
                .isBetween(30L, 70L);
    }

    private static Fairness play(long seed) {
        DiceEngine engine = new DiceEngine(new DiceSetup(120), seed);
        Collections.nCopies(120, DiceInput.ROLL).forEach(roll -> engine.apply(List.of(roll), event -> {}));
        return Fairness.of(engine.rolls());
    }
}
