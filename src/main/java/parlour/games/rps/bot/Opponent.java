package parlour.games.rps.bot;

import parlour.core.Rng;
import parlour.games.rps.engine.Rival;
import parlour.games.rps.engine.Throw;

/** A computer player. It is told of a round only afterwards, so it cannot peek. */
public interface Opponent {
    static Opponent of(Rival rival, long seed) {
        Rng rng = Rng.stream(seed, "rps opponent");
        return switch (rival) {
            case RANDOM -> new RandomOpponent(rng);
        };
    }

    /** Asked once before each round. */
    Throw next();

    void observe(Throw own, Throw theirs);
}
