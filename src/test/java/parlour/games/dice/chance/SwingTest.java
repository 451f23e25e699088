package parlour.games.dice.chance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.games.dice.engine.Roll;
import parlour.games.dice.engine.RoundType;
import parlour.games.dice.engine.Stake;

class SwingTest {
    @Test
    void aSmallLateRollCanOutweighABigEarlyOne() {
        Swing swing = Swing.biggest(match(200, -200, 10, -20));
        assertThat(swing.roll().number()).isEqualTo(4);
        assertThat(swing.subject()).isEqualTo(Seat.TWO);
        assertThat(swing.after().two()).isOne();
    }

    @Test
    void aRollThatCouldChangeNothingIsNoSwing() {
        assertThat(Swing.biggest(match(30, -10)).roll().number()).isOne();
    }

    @Test
    void aWinLostToADrawIsToldFromTheLosersSide() {
        Swing swing = Swing.biggest(match(200, -200));
        assertThat(swing.roll().number()).isOne();
        assertThat(new Swing(swing.roll(), Odds.of(200, 1), Odds.of(0, 0)).subject())
                .isEqualTo(Seat.ONE);
    }

    /** Player 1 rolls throughout, and the lead moves by these amounts. */
    private static List<Roll> match(int... moves) {
        List<Roll> rolls = new ArrayList<>();
        Score score = Score.NIL;
        for (int move : moves) {
            Roll roll = new Roll(
                    rolls.size() + 1, Seat.ONE, new Stake(RoundType.DOUBLE, Math.abs(move)), move > 0 ? 1 : 2, score);
            rolls.add(roll);
            score = roll.after();
        }
        return rolls;
    }
}
