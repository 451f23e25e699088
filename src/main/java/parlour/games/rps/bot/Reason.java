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

    /** What Creature did, which is a secret until the match ends. */
    enum Instinct implements Reason {
        FOLLOWED,
        STRAYED,
        TOO_EARLY
    }

    /**
     * It predicted the person's throw.
     *
     * @param chances of each throw, by its number
     * @param clues the patterns that pushed hardest toward the expected throw, the strongest first
     */
    record Forecast(Throw expected, List<Double> chances, Choice choice, List<Evidence> clues) implements Reason {
        public Forecast {
            chances = List.copyOf(chances);
            clues = List.copyOf(clues);
        }

        public double chance(Throw shape) {
            return chances.get(shape.number());
        }
    }

    /** How a forecast became a throw. */
    enum Choice {
        /** It threw what beats the expected throw. */
        COUNTERED,
        /** Another throw had the better odds, once the second likeliest was counted. */
        HEDGED,
        /** It passed over its best throw, so as not to be read itself. */
        VARIED
    }

    /**
     * A clue and its weight.
     *
     * @param share its part, from 0 to 1, of all that pushed toward the expected throw
     * @param contrary whether the model has a negative weight, and so counts for what it speaks against
     */
    record Evidence(Clue clue, double share, boolean contrary) {}
}
