package parlour.games.rps.bot.oracle;

import java.util.Optional;
import parlour.games.rps.bot.Clue;

/** A simple way to guess one player's next throw, such as the other player might be using. */
interface Guesser {
    int NO_GUESS = -1;

    /** The number of values that {@link #confidence} takes. */
    int CONFIDENCES = 5;

    int guess(RecentRounds past);

    /** How good the grounds for the last guess were. Each level gets its own record. */
    int confidence();

    /** The past does not hold this round yet. */
    void learn(RecentRounds past, int own, int theirs);

    /** What points to the last guess, if that can be put into words. */
    default Optional<Clue> clue() {
        return Optional.empty();
    }
}
