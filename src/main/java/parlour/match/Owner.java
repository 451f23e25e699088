package parlour.match;

import java.util.Optional;
import parlour.core.MatchPlan;

/**
 * Something that matches belong to, such as a games night. Resume and New match never touch its matches. It is told
 * on the thread that plays the match, and may miss an ending through a crash, so it works from {@link Matches#owned}.
 */
public interface Owner {
    /** The {@link Ownership#kind} of its matches. */
    String kind();

    /** One of its matches has been won, drawn or forfeited. */
    void ended(MatchSummary match);

    /** What follows one of its matches, when the players ask to go on. Empty if nothing does. */
    Optional<MatchPlan<?, ?, ?>> next(MatchSummary ended);
}
