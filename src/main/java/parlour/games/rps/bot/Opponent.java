package parlour.games.rps.bot;

import parlour.games.rps.engine.Throw;

/** A computer player. It is told of a round only afterwards, so it cannot peek. */
public interface Opponent {
    /** Asked once before each round. */
    Throw next();

    /** Why it chose as it did. Asked, if at all, between {@link #next} and {@link #observe}. */
    Reason reason();

    /** In a recorded game, {@code own} may not be the throw that it chose. */
    void observe(Throw own, Throw theirs);
}
