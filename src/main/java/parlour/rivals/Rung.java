package parlour.rivals;

import java.util.List;
import java.util.Optional;
import parlour.match.MatchSummary;
import parlour.match.Status;
import parlour.presets.Rival;

/**
 * How one person stands with one rival.
 *
 * @param open whether they have come this far
 * @param played their matches against this rival, oldest first
 */
public record Rung(Rival rival, boolean open, List<MatchSummary> played) {
    public Optional<MatchSummary> firstWin() {
        return played.stream().filter(Ladder::won).findFirst();
    }

    public boolean beaten() {
        return firstWin().isPresent();
    }

    public Optional<MatchSummary> unfinished() {
        return played.stream()
                .filter(match -> match.standing().status() == Status.UNFINISHED)
                .reduce((earlier, later) -> later);
    }

    public Optional<MatchSummary> lastFinished() {
        return played.stream()
                .filter(match -> match.standing().status().outcome().isPresent())
                .reduce((earlier, later) -> later);
    }
}
