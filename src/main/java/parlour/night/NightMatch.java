package parlour.night;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import parlour.core.Outcome;
import parlour.match.MatchSummary;

/**
 * A recorded match of a night.
 *
 * @param entrants who sat in each seat
 * @param margin for the first of them, from -1 to 1
 */
public record NightMatch(MatchSummary summary, List<Integer> entrants, double margin) {
    /** The greater of two runs is the better. */
    static final Comparator<NightMatch> BY_RUN = Comparator.comparingDouble(NightMatch::margin)
            .thenComparingInt(run -> run.summary.standing().score().two());

    /** The {@link Ownership#part}: a fixture's number, and then its entrants by seat. */
    static String part(Fixture fixture, List<Integer> entrants) {
        return fixture.number() + ":" + entrants.stream().map(String::valueOf).collect(Collectors.joining("-"));
    }

    public String id() {
        return summary.id();
    }

    public boolean finished() {
        return summary.standing().status().outcome().isPresent();
    }

    /** Empty after a draw, and for a run. */
    public Optional<Integer> winner() {
        return summary.standing()
                .status()
                .outcome()
                .flatMap(Outcome::winner)
                .filter(seat -> entrants.size() == 2)
                .map(seat -> entrants.get(seat.number() - 1));
    }

    public double marginOf(int entrant) {
        return entrants.get(0) == entrant ? margin : -margin;
    }
}
