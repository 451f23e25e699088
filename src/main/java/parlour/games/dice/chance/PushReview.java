package parlour.games.dice.chance;

import java.util.Comparator;
import java.util.List;
import parlour.core.Seat;
import parlour.games.dice.bot.BestPlay;
import parlour.games.dice.engine.PushRound;

/**
 * What decided a finished match of Push Your Luck. Each player starts with an even chance, and ends with all of it or
 * none: the difference is the dice, less what their own choices cost, plus what the other's did.
 *
 * @param slips every choice that was not the best, the dearest first
 */
public record PushReview(List<Slip> slips, Seat winner) {
    /** {@code chances} are the mover's. */
    public record Slip(PushRound round, BestPlay.Chances chances) {
        public double cost() {
            return chances.after(chances.best()) - chances.after(round.move());
        }
    }

    public static PushReview of(List<PushRound> rounds, Seat winner, BestPlay best) {
        return new PushReview(
                rounds.stream()
                        .map(round -> new Slip(round, best.chances(round.before())))
                        .filter(slip -> slip.cost() > 0)
                        .sorted(Comparator.comparingDouble(Slip::cost).reversed())
                        .toList(),
                winner);
    }

    /** In chance of winning. */
    public double cost(Seat seat) {
        return slips.stream()
                .filter(slip -> slip.round().mover() == seat)
                .mapToDouble(Slip::cost)
                .sum();
    }

    /** What the coin, the stakes and the dice gave the winner. Below zero, they won against them. */
    public double luck() {
        return 0.5 + cost(winner) - cost(winner.other());
    }
}
