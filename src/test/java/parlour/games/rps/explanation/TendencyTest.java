package parlour.games.rps.explanation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.core.Rng;
import parlour.core.Score;
import parlour.games.rps.RpsRules;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.Throw;
import parlour.words.Words;

class TendencyTest {
    private final HabitReport report = new HabitReport(Words.of(RpsRules.ID, Locale.ROOT));

    @Test
    void countsEachStepUnderTheResultBeforeIt() {
        // Won then stayed, lost then moved up, drew then moved down.
        List<Exchange> rounds = List.of(
                round(Throw.STONE, Throw.SCISSOR),
                round(Throw.STONE, Throw.CLOTH),
                round(Throw.CLOTH, Throw.CLOTH),
                round(Throw.STONE, Throw.STONE));
        assertThat(Tendency.in(rounds))
                .map(Tendency::counts)
                .containsExactly(List.of(0, 3, 1), List.of(1, 0, 0), List.of(0, 1, 0), List.of(0, 0, 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        AFTER_WIN  | 0   | 0   | 0   |
        AFTER_WIN  | 4   | 0   | 0   |
        AFTER_WIN  | 5   | 0   | 0   | After a win you tend to stay: 5 times in 5.
        AFTER_LOSS | 11  | 10  | 0   | After a loss you seldom move down: 0 times in 21.
        ANY        | 350 | 330 | 320 |
        ANY        | 300 | 400 | 300 | You favour Stone: 400 times in 1,000.
        """)
    void namesAHabitOnlyBeyondChance(Tendency.Occasion occasion, int a, int b, int c, String named) {
        assertThat(report.habit(new Tendency(occasion, List.of(a, b, c)))).isEqualTo(Optional.ofNullable(named));
    }

    @Test
    void fewThrowsAreJudgedExactly() {
        // Of the 81 ways to throw four times, 3 are all alike and 24 have three alike.
        assertThat(new Tendency(Tendency.Occasion.ANY, List.of(3, 1, 0)).luck()).isCloseTo(27.0 / 81, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 60, 400})
    void randomThrowsAreSeldomGivenAHabit(int length) {
        Rng rng = new Rng(length);
        long accused = Stream.generate(() -> Stream.generate(() -> round(rng.pick(Throw.ALL), rng.pick(Throw.ALL)))
                        .limit(length)
                        .toList())
                .limit(500)
                .filter(match -> Tendency.in(match).stream()
                        .anyMatch(tendency -> tendency.finding().isPresent()))
                .count();
        // One in twenty would be 25, give or take 5.
        assertThat(accused).isLessThan(38);
    }

    private static Exchange round(Throw human, Throw computer) {
        return new Exchange(1, human, computer, Score.NIL);
    }
}
