package parlour.history;

import java.time.Instant;
import java.util.Optional;
import parlour.core.Outcome;
import parlour.core.RulesKey;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.match.Status;

/**
 * One row of the list of matches.
 *
 * @param ref its place in this history, where {@code id} is its name on every machine
 * @param player2 an empty string where one played alone
 * @param seed as it was typed
 */
public record PlayedMatch(
        long ref,
        String id,
        RulesKey rules,
        Instant startedAt,
        String player1,
        String player2,
        Status status,
        boolean forfeit,
        int rounds,
        Score score,
        String seed,
        boolean owned) {
    /** The game's id. */
    public String game() {
        return rules.game();
    }

    public boolean alone() {
        return player2.isEmpty();
    }

    public String name(Seat seat) {
        return seat.pick(player1, player2);
    }

    /** Empty for a match that was drawn or never finished. */
    public Optional<Seat> winner() {
        return status.outcome().flatMap(Outcome::winner);
    }

    /** An owned match is for its owner to resume. */
    public boolean resumable() {
        return !over() && !owned;
    }

    /** Until then its seed would tell what is to come. */
    public boolean over() {
        return status != Status.UNFINISHED;
    }
}
