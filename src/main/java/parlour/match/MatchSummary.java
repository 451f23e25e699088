package parlour.match;

import java.time.Instant;
import java.util.Optional;
import parlour.core.Lineup;
import parlour.core.Ownership;
import parlour.core.RulesKey;

/** A match as lists and cards show it, which takes no engine. */
public record MatchSummary(
        String id, RulesKey rules, Lineup lineup, Optional<Ownership> ownership, Instant startedAt, Standing standing) {
    public static MatchSummary of(Header<?, ?, ?> header, Standing standing) {
        return new MatchSummary(
                header.id(),
                header.rules().key(),
                header.lineup(),
                header.plan().ownership(),
                header.startedAt(),
                standing);
    }

    /** The game's id. */
    public String game() {
        return rules.game();
    }
}
