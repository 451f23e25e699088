package parlour.games.dice.chance;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.core.Seat;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.dice.engine.Stake;

/** The chances of a match's three outcomes. One is zero only if it cannot happen. */
public record Odds(double one, double draw, double two) {
    /** From Player 1's lead and the rounds left, whose stakes are not yet known. */
    public static Odds of(int lead, int left) {
        if (left < 0 || left > DiceSetup.ROUNDS.most()) {
            throw new IllegalArgumentException("No match has " + left + " rounds left");
        }
        LeadDistribution comeback = LeadDistribution.of(left, Math.abs(lead / LeadDistribution.STEP));
        double draw = lead % LeadDistribution.STEP == 0 ? comeback.exactly() : 0;
        double behind = comeback.beyond();
        double ahead = lead == 0 ? behind : 1 - behind - draw;
        return lead < 0 ? new Odds(behind, draw, ahead) : new Odds(ahead, draw, behind);
    }

    /** The same, but certain if the next round's stake is too small to leave any way back. */
    public static Odds facing(int lead, int left, Stake next) {
        boolean settled = Math.abs(lead) > next.points() + Stake.HIGHEST * (left - 1);
        return of(lead, settled ? 0 : left);
    }

    public double win(Seat seat) {
        return seat.pick(one, two);
    }

    /** Whoever can no longer be caught, even for a draw. */
    public Optional<Seat> certainWinner() {
        return Stream.of(Seat.values())
                .filter(seat -> draw == 0 && win(seat.other()) == 0)
                .findFirst();
    }

    /** Half up. Short matches have exact halves, which the last digits' noise must not tip. */
    public static BigDecimal toSixPlaces(double chance) {
        return BigDecimal.valueOf(chance).setScale(12, RoundingMode.HALF_UP).setScale(6, RoundingMode.HALF_UP);
    }
}
