package parlour.games.dice.chance;
import parlour.games.dice.engine.Roll;
import parlour.core.Seat;
import java.util.List;

/** What one roll did to the odds. */
public record Swing(Roll roll, Odds before, Odds after) {
    /** The roll of a whole match that moved the odds furthest; of equals, the first. */
    public static Swing biggest(List<Roll> match) {
        Odds before = oddsBefore(match, 0);
        Swing biggest = new Swing(match.get(0), before, before);
        for (int played = 1; played <= match.size(); played++) {
            Swing swing = new Swing(match.get(played - 1), before, oddsBefore(match, played));
            if (swing.size() > biggest.size()) {
                biggest = swing;
            }
            before = swing.after;
        }
        return biggest;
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

    private static Odds oddsBefore(List<Roll> match, int index) {
        if (index == match.size()) {
            return Odds.of(match.get(index - 1).after().lead(), 0);
        }
        Roll next = match.get(index);
        return Odds.facing(next.before().lead(), match.size() - index, next.stake());
    }
}
