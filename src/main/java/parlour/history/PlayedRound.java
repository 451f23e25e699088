package parlour.history;

import java.time.Instant;
import java.util.Optional;
import parlour.core.Detail;
import parlour.core.Fact;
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

    /** Empty if the round was stored before its game declared that detail. */
    public Optional<Fact> fact(int index) {
        return index < round.facts().size() ? Optional.of(round.facts().get(index)) : Optional.empty();
    }

    /** A fact in no one's language: a number, a constant's name, or the name of whoever sat in a seat. */
    public Object plain(int index, Detail detail) {
        Fact fact = fact(index).orElse(new Fact.Word(""));
        if (fact instanceof Fact.Word word) {
            boolean seat = detail.kind() == Detail.Kind.SEAT && !word.value().isEmpty();
            return seat ? name(Seat.valueOf(word.value())) : word.value();
        }
        return ((Fact.Amount) fact).value();
    }

    /** Empty for a draw. */
    public Optional<String> winner() {
        return round.outcome().winner().map(this::name);
    }
}
