package parlour.ui;

import java.util.List;
import parlour.match.Match;

/** What a match on the screen is played for. It decides where the players go from there. */
public interface MatchOwner {
    /** A button at the end of a match, and the key that presses it. */
    record NextStep(String label, String key, Runnable action) {}

    /** The usual one first. */
    List<NextStep> nextSteps(Match<?, ?, ?> ended);

    /** The players leave the match, finished or not. */
    void leave();

    /** Offers it a match that is {@linkplain Match#full full}, and says whether it has put another in its place. */
    default boolean playsOn(Match<?, ?, ?> full) {
        return false;
    }
}
