package parlour.match;

import java.time.Instant;
import parlour.core.Engine;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Rules;

/**
 * Everything that is fixed when a match starts.
 *
 * @param id unique across machines
 */
public record Header<S, I, E extends Engine<I, E>>(String id, MatchPlan<S, I, E> plan, Instant startedAt) {
    public Rules<S, I, E> rules() {
        return plan.rules();
    }

    /** The game's id. */
    public String game() {
        return rules().key().game();
    }

    public S setup() {
        return plan.setup();
    }

    public Lineup lineup() {
        return plan.lineup();
    }

    public long seed() {
        return plan.seed();
    }
}
