package parlour.history;

import java.time.Instant;
import java.util.Optional;
import parlour.core.Round;
import parlour.core.Seat;

/**
 * One row of the history.
 *
 * @param summary what happened, in English, as it is sorted and exported
 */
public record PlayedRound(
        long id,
        String matchId,
        String game,
        Instant playedAt,
        String player1,
        String player2,
        Round round,
        String summary) {
    public String name(Seat seat) {
        return seat.pick(player1, player2);
    }

    /** Empty for a draw. */
    public Optional<String> winner() {
        return round.outcome().winner().map(this::name);
    }
}
