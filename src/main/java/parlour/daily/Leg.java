package parlour.daily;

import java.util.Optional;
import parlour.match.MatchSummary;

/**
 * One game of a person's first attempt.
 *
 * @param match empty until it is begun
 * @param points empty until it is finished
 */
public record Leg(String game, Optional<MatchSummary> match, Optional<Integer> points) {
    public boolean finished() {
        return points.isPresent();
    }
}
