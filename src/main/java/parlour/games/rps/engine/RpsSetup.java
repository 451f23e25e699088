package parlour.games.rps.engine;

import java.util.Optional;
import parlour.core.Count;
import parlour.core.Outcome;
import parlour.core.Score;

/**
 * How long a match lasts.
 *
 * @param firstTo the rounds that win the match, or {@link #ENDLESS}
 */
public record RpsSetup(int firstTo) {
    public static final int ENDLESS = 0;

    public RpsSetup {
        if (firstTo != ENDLESS) {
            Count.TARGET.checked(firstTo);
        }
    }

    Optional<Outcome> outcome(Score score) {
        return firstTo != ENDLESS && score.highest() >= firstTo ? Optional.of(score.leader()) : Optional.empty();
    }
}
