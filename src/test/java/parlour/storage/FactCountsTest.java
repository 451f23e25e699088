package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import parlour.core.Fact;
import parlour.games.dice.DiceRules;
import parlour.history.FactCounts;
import parlour.history.PlayedRound;

class FactCountsTest extends WithStorage {
    private static final FactCounts.Mark SIX = new FactCounts.Mark(2, Fact.of(6));
    private static final FactCounts.Mark BONUS = new FactCounts.Mark(1, new Fact.Word("BONUS"));

    @Test
    void numbersAndWordsAreCountedInOneGameAlone() {
        stored.dice("Ana", "Ben", 40, 40, 1);
        stored.dice("Ana", "Cleo", 90, 30, 2);
        List<PlayedRound> rounds = stored.rounds();
        stored.rps("Ana", 5, 1);

        FactCounts countFacts = countFacts();

        for (FactCounts.Mark mark : List.of(SIX, BONUS)) {
            assertThat(countFacts.count(mark))
                    .isPositive()
                    .isEqualTo(rounds.stream()
                            .filter(round ->
                                    round.round().facts().get(mark.index()).equals(mark.fact()))
                            .count());
        }
        assertThat(countFacts.repeats()).isZero();
    }

    @Test
    void aSeedPlayedAgainCountsOnceAtItsLongest() {
        stored.dice("Ana", "Ben", 10, 10, 1);
        FactCounts shorter = countFacts();
        stored.dice("Cleo", "Ben", 60, 60, 1);
        FactCounts longer = countFacts();
        stored.dice("Ana", "Ben", 99, 25, 1);

        assertThat(longer.count(SIX)).isGreaterThan(shorter.count(SIX));
        assertThat(countFacts()).isEqualTo(new FactCounts(longer.counts(), 35));
    }

    @Test
    void anEmptyHistoryHasNothing() {
        assertThat(countFacts()).isEqualTo(new FactCounts(Map.of(SIX, 0L, BONUS, 0L), 0));
    }

    private FactCounts countFacts() {
        return stored.history.countFacts(new DiceRules().key(), List.of(SIX, BONUS));
    }
}
