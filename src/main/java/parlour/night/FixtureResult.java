package parlour.night;

import java.util.List;
import java.util.Optional;

/**
 * How one fixture stands.
 *
 * @param entrants one for each slot, or none while any of those is undecided
 * @param matches those that count, oldest first. A knockout has several after a draw, and a run for each side.
 * @param winner empty for a draw and for a league's run, as well as before the end
 */
public record FixtureResult(
        Fixture fixture, List<Integer> entrants, List<NightMatch> matches, State state, Optional<Integer> winner) {

    /** From first to last. */
    public enum State {
        /** For the winner of another fixture. */
        WAITING,
        READY,
        PLAYED,
        /** Settled without play, because someone has left. */
        WALKOVER
    }

    /** The match that was left in the middle, if there is one. */
    public Optional<NightMatch> unfinished() {
        return matches.stream().filter(match -> !match.finished()).findFirst();
    }

    public List<NightMatch> finished() {
        return matches.stream().filter(NightMatch::finished).toList();
    }

    public boolean settled() {
        return state == State.PLAYED || state == State.WALKOVER;
    }
}
