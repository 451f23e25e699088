package parlour.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import parlour.core.MatchPlan;
import parlour.match.Match;

/** What a match on the screen is played for. It decides where the players go from there. */
public interface MatchOwner {
    /** A button at the end of a match, and the key that presses it. */
    record NextStep(String label, String key, Runnable action) {}

    /** Another match that the game would offer, given its seed. */
    record Suggestion(String label, LongFunction<MatchPlan<?, ?, ?>> plan) {}

    /** The usual one first. An owner with plans of its own passes over the suggestion. */
    List<NextStep> nextSteps(Match<?, ?, ?> ended, Optional<Suggestion> suggestion);

    /** What the players must do beyond the game's own aim, in a few words. */
    default Optional<String> goal(Match<?, ?, ?> match) {
        return Optional.empty();
    }

    /** A line for the end of the match, in the place of the game's own. */
    default Optional<String> remark(Match<?, ?, ?> ended) {
        return Optional.empty();
    }

    /** The players leave the match, finished or not. */
    void leave();

    /** What gives up an unfinished match and starts it afresh, if the owner allows that. */
    default Optional<Runnable> restart(Match<?, ?, ?> match) {
        return Optional.empty();
    }

    /** Offers it a match that is {@linkplain Match#full full}, and says whether it has put another in its place. */
    default boolean playsOn(Match<?, ?, ?> full) {
        return false;
    }
}
