package parlour.history;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import parlour.core.Detail;
import parlour.core.Fact;
import parlour.core.Round;
import parlour.core.RulesKey;
import parlour.core.Seat;

/**
 * One row of the history.
 *
 * @param details those of its rules, or none if this version does not have them
 * @param summary what happened, in today's words
 */
public record PlayedRound(
        long id,
        String matchId,
        RulesKey rules,
        Instant playedAt,
        String player1,
        String player2,
        Round round,
        List<Detail> details,
        String summary) {
    /** The game's id. */
    public String game() {
        return rules.game();
    }

    public String name(Seat seat) {
        return seat.pick(player1, player2);
    }

    /** Empty if the round's rules have no such detail. */
    public Optional<Fact> fact(Detail detail) {
        int index = details.indexOf(detail);
        return index >= 0 && index < round.facts().size()
                ? Optional.of(round.facts().get(index)).filter(detail::fits)
                : Optional.empty();
    }

    /** A fact in no one's language: a number, a constant's name, or the name of whoever sat in a seat. */
    public Object plain(Detail detail) {
        return fact(detail)
                .map(Fact::plain)
                .map(value -> detail.kind() == Detail.Kind.SEAT ? name(Seat.valueOf(value.toString())) : value)
                .orElse("");
    }

    /** Empty for a draw. */
    public Optional<String> winner() {
        return round.outcome().winner().map(this::name);
    }
}
