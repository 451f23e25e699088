package parlour.games.rps.bot.oracle;

import java.util.Optional;
import parlour.games.rps.bot.Clue;

/**
 * Learns how the person's throw stands to a simple guess. That catches someone who is as the guess says, someone who
 * makes the same guess about Oracle and counters it, and someone who is a step ahead of either.
 */
final class SecondGuess implements Expert {
    private static final double KEPT = 0.97;
    private static final double DOUBT = 16;

    private final Guesser guesser;
    private final SituationCounts tally = new SituationCounts(Guesser.CONFIDENCES, KEPT);
    private int guess = Guesser.NO_GUESS;

    SecondGuess(Guesser guesser) {
        this.guesser = guesser;
    }

    /** Its guess in this round, or {@link Guesser#NO_GUESS}. */
    int guess() {
        return guess;
    }

    @Override
    public void lean(RecentRounds past, double[] lean) {
        guess = guesser.guess(past);
        if (guess != Guesser.NO_GUESS) {
            tally.lean(guesser.confidence(), guess, DOUBT, lean);
        }
    }

    @Override
    public void learn(RecentRounds past, int own, int theirs) {
        if (guess != Guesser.NO_GUESS) {
            tally.add(guesser.confidence(), RecentRounds.steps(guess, theirs));
        }
        guesser.learn(past, own, theirs);
    }

    @Override
    public Optional<Clue> clue(RecentRounds past, int expected) {
        return guesser.clue().filter(clue -> guess == expected);
    }
}
