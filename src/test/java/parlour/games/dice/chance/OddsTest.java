package parlour.games.dice.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.core.Rng;
import parlour.core.Seat;
import parlour.games.dice.engine.RoundType;
import parlour.games.dice.engine.Stake;

class OddsTest {
    private final Convolution slow = new Convolution();

    @Test
    void theyAgreeWithCountingEveryWay() {
        Rng rng = new Rng(1);
        for (int left = 0; left <= 600; left++) {
            int usual = (int) (40 * Math.sqrt(left));
            for (int tens : List.of(0, rng.between(-usual, usual), rng.between(-20 * left, 20 * left))) {
                assertThat(slow.error(10 * tens))
                        .as("%d with %d left", 10 * tens, left)
                        .isLessThan(1e-12);
            }
            slow.addRound();
        }
    }

    @Test
    void onlyTheImpossibleHasNoChance() {
        for (int left = 0; left <= 5; left++) {
            for (int lead = -1_050; lead <= 1_050; lead += 5) {
                assertThat(possible(Odds.of(lead, left)))
                        .as("%d with %d left", lead, left)
                        .isEqualTo(possible(slow.odds(lead)));
                assertThat(slow.error(lead)).isLessThan(1e-12);
            }
            slow.addRound();
        }
        assertThat(Odds.of(2_000_000, 10_000).certainWinner()).isEmpty();
        assertThat(Odds.of(2_000_010, 10_000).certainWinner()).contains(Seat.ONE);
        assertThat(Odds.of(Integer.MIN_VALUE, 10_000).certainWinner()).contains(Seat.TWO);
    }

    @Test
    void theLongestMatchIsAllButNormal() {
        // One round's variance is 14,545, so this lead is one standard deviation.
        Odds odds = Odds.of(12_060, 10_000);
        assertThat(odds.one() + odds.draw() / 2).isCloseTo(0.841_34, within(1e-4));
    }

    @Test
    void aSmallStakeOnTheTableCanSettleTheMatch() {
        Stake sixty = new Stake(RoundType.REGULAR, 60);
        assertThat(Odds.facing(-270, 2, sixty)).isEqualTo(new Odds(0, 0, 1));
        assertThat(Odds.facing(-260, 2, sixty)).isEqualTo(Odds.of(-260, 2));
    }

    @Test
    void anExactHalfRoundsUpWhateverTheNoise() {
        assertThat(Odds.toSixPlaces(0.123_456_5 - 1e-15)).hasToString("0.123457");
        assertThat(Odds.toSixPlaces(0.123_456_499)).hasToString("0.123456");
    }

    private static List<Boolean> possible(Odds odds) {
        return List.of(odds.one() > 0, odds.draw() > 0, odds.two() > 0);
    }
}
