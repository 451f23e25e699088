package parlour.games.dice.chance;

import java.util.List;
import parlour.core.Seat;
import parlour.games.dice.engine.Roll;

/** What one roll did to the odds. */
public record Swing(Roll roll, Odds before, Odds after) {
    /** The roll of a whole match that moved the odds furthest; of equals, the first. */
    public static Swing biggest(List<Roll> match) {
        return match.stream()
                .map(roll -> of(roll, match.size() - roll.number()))
                .reduce((biggest, next) -> next.size() > biggest.size() ? next : biggest)
                .orElseThrow();
    }

    /** The next stake is no part of this roll, so the odds after it leave that out. */
    private static Swing of(Roll roll, int leftAfter) {
        return new Swing(
                roll,
                Odds.facing(roll.before().lead(), leftAfter + 1, roll.stake()),
                Odds.of(roll.after().lead(), leftAfter));
    }

    /** How far the middle of the odds bar moved, so a draw counts as half a win. */
    public double size() {
        return Math.abs(rise(Seat.ONE) - rise(Seat.TWO)) / 2;
    }

    /** Whose chance tells the story: the gainer's, unless most of what the other lost went to the draw. */
    public Seat subject() {
        Seat gainer = rise(Seat.ONE) > rise(Seat.TWO) ? Seat.ONE : Seat.TWO;
        return rise(gainer) >= -rise(gainer.other()) / 2 ? gainer : gainer.other();
    }

    private double rise(Seat seat) {
        return after.win(seat) - before.win(seat);
    }
}
