package parlour.games.rps.bot;

import java.util.List;
import parlour.games.rps.engine.Throw;

/** Why an opponent threw as it did. */
public sealed interface Reason {
    /** It left the throw to chance. */
    enum Chance implements Reason {
        ALWAYS,
        NOTHING_KNOWN,
        /** Its predictions had stopped paying. */
        OUTGUESSED
    }

    /** What Creature did, which is a secret until its habit is named or the match ends. */
    enum Instinct implements Reason {
        FOLLOWED,
        STRAYED,
        TOO_EARLY
    }

    /**
     * It predicted the person's throw.
     *
     * @param best the throw with the best odds, which it may have passed over so as not to be read itself
     * @param clues those that can be put into words, the strongest first
     */
    record Forecast(Throw expected, Throw best, List<Clue> clues) implements Reason {
        public Forecast {
            clues = List.copyOf(clues);
        }
    }
}
