package parlour.games.dice.ui;

import java.util.List;
import java.util.Optional;
import parlour.core.Seat;
import parlour.games.dice.chance.Odds;
import parlour.games.dice.engine.DiceEngine;
import parlour.games.dice.engine.Roll;
import parlour.games.dice.engine.Stake;

/**
 * The match as of the last die to land.
 *
 * @param rolls oldest first
 * @param roller who rolls next, or rolled last once the match is over
 * @param stake what that roll is for
 */
record Position(List<Roll> rolls, int rounds, Seat roller, Stake stake) {
    static Position of(DiceEngine engine, int rounds) {
        List<Roll> rolls = List.copyOf(engine.rolls());
        if (rolls.size() < rounds) {
            return new Position(rolls, rounds, engine.roller(), engine.stake());
        }
        Roll last = rolls.get(rounds - 1);
        return new Position(rolls, rounds, last.roller(), last.stake());
    }

    /** The number of the round about to be rolled, or of the last one. */
    int round() {
        return Math.min(rounds, rolls.size() + 1);
    }

    int left() {
        return rounds - rolls.size();
    }

    boolean over() {
        return left() == 0;
    }

    /** Player 1's. */
    int lead() {
        return leadAfter(rolls.size());
    }

    int leadAfter(int played) {
        return played == 0 ? 0 : rolls.get(played - 1).after().lead();
    }

    Odds odds() {
        return over() ? Odds.of(lead(), 0) : Odds.facing(lead(), left(), stake);
    }

    Optional<Seat> leader() {
        return lead() == 0 ? Optional.empty() : Optional.of(lead() > 0 ? Seat.ONE : Seat.TWO);
    }
}
