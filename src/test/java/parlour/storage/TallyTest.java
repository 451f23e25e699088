package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import parlour.core.Fact;
import parlour.games.dice.DiceRules;
import parlour.history.PlayedRound;
import parlour.history.Tally;

class TallyTest extends WithStorage {
    private static final Tally.Mark SIX = new Tally.Mark(2, Fact.of(6));
    private static final Tally.Mark BONUS = new Tally.Mark(1, new Fact.Word("BONUS"));

    @Test
    void numbersAndWordsAreCountedInOneGameAlone() {
        stored.dice("Ana", "Ben", 40, 40, 1);
        stored.dice("Ana", "Cleo", 90, 30, 2);
        List<PlayedRound> rounds = stored.rounds();
        stored.rps("Ana", 5, 1);

        Tally tally = tally();

        for (Tally.Mark mark : List.of(SIX, BONUS)) {
            assertThat(tally.count(mark))
                    .isPositive()
                    .isEqualTo(rounds.stream()
                            .filter(round ->
                                    round.round().facts().get(mark.index()).equals(mark.fact()))
                            .count());
        }
        assertThat(tally.repeats()).isZero();
    }

    @Test
    void aSeedPlayedAgainCountsOnceAtItsLongest() {
        stored.dice("Ana", "Ben", 10, 10, 1);
        Tally shorter = tally();
        stored.dice("Cleo", "Ben", 60, 60, 1);
        Tally longer = tally();
        stored.dice("Ana", "Ben", 99, 25, 1);

        assertThat(longer.count(SIX)).isGreaterThan(shorter.count(SIX));
        assertThat(tally()).isEqualTo(new Tally(longer.counts(), 35));
    }

    @Test
    void anEmptyHistoryHasNothing() {
        assertThat(tally()).isEqualTo(new Tally(Map.of(SIX, 0L, BONUS, 0L), 0));
    }

    private Tally tally() {
        return stored.history.tally(new DiceRules().key(), List.of(SIX, BONUS));
    }
}
