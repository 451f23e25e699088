package parlour.ui.play;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.audio.Effect;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.ui.MatchOwner;

/** What one game adds to the end of its match. It is asked only once the match is over. */
public interface Ending {
    /** One line on what made the match notable, unless the history has something better to say. */
    String highlight();

    /** For a win that a person has a share in. */
    Effect fanfare();

    /** A better next match than the same again, such as an easier opponent after a heavy loss. */
    default Optional<MatchOwner.Suggestion> suggestion() {
        return Optional.empty();
    }

    /** The score at which the winner was furthest behind, theirs first, if that was by at least so much. */
    static Optional<Score> comeback(Stream<Score> totals, Seat winner, int least) {
        return totals.map(score -> new Score(score.of(winner), score.of(winner.other())))
                .filter(score -> score.two() - score.one() >= least)
                .max(Comparator.comparingInt(score -> score.two() - score.one()));
    }
}
