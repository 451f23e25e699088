package parlour.games.rps.bot.oracle;

import java.util.Arrays;
import java.util.List;

/**
 * Guesses as a strong program plays. Such a program treats each simple guess, and the two steps from it, as a strategy,
 * and follows whichever has lately done best against Oracle.
 */
final class BestStrategy implements Guesser {
    /** The leads over the best strategy for another throw that raise the confidence. */
    private static final double CLEAR = 0.7;

    private static final double COMMANDING = 2;

    private final List<SecondGuess> simple;
    private final double kept;
    private final double[] scores;
    private final double[] bestFor = new double[3];
    private double lead;

    /** In each round the simple guesses must be made first. */
    BestStrategy(List<SecondGuess> simple, double kept) {
        this.simple = List.copyOf(simple);
        this.kept = kept;
        scores = new double[3 * simple.size()];
    }

    @Override
    public int guess(RecentRounds past) {
        Arrays.fill(bestFor, Double.NEGATIVE_INFINITY);
        for (int i = 0; i < simple.size(); i++) {
            int guess = simple.get(i).guess();
            for (int steps = 0; guess != NO_GUESS && steps < 3; steps++) {
                int shape = (guess + steps) % 3;
                bestFor[shape] = Math.max(bestFor[shape], scores[3 * i + steps]);
            }
        }
        int top = ThrowChances.greatest(bestFor);
        lead = bestFor[top] - Math.max(bestFor[(top + 1) % 3], bestFor[(top + 2) % 3]);
        return lead > 0 ? top : NO_GUESS;
    }

    @Override
    public int confidence() {
        return lead < CLEAR ? 0 : lead < COMMANDING ? 1 : 2;
    }

    @Override
    public void learn(RecentRounds past, int own, int theirs) {
        for (int i = 0; i < simple.size(); i++) {
            int guess = simple.get(i).guess();
            for (int steps = 0; steps < 3; steps++) {
                int scored = guess == NO_GUESS ? 0 : RecentRounds.score((guess + steps) % 3, own);
                scores[3 * i + steps] = SituationCounts.faded(scores[3 * i + steps], kept) + scored;
            }
        }
    }
}
