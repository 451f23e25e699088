package parlour.games.rps.bot;

import parlour.core.Rng;
import parlour.games.rps.engine.Throw;

/** The classic computer, which nothing can exploit because it learns nothing. */
public final class RandomOpponent implements Opponent {
    private final Rng rng;

    public RandomOpponent(Rng rng) {
        this.rng = rng;
    }

    @Override
    public Throw next() {
        return rng.pick(Throw.ALL);
    }

    @Override
    public Reason reason() {
        return Reason.Chance.ALWAYS;
    }

    @Override
    public void observe(Throw own, Throw theirs) {
        // Its next throw owes nothing to the last.
    }
}
