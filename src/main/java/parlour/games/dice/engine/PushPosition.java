package parlour.games.dice.engine;

import parlour.core.Score;
import parlour.core.Seat;

/** What the player whose turn it is must choose from. */
public record PushPosition(int target, Score score, Seat mover, int pot, Stake stake) {
    /** How far a seat's banked score is from the target. */
    public int needs(Seat seat) {
        return target - score.of(seat);
    }

    public boolean canBank() {
        return pot > 0;
    }
}
