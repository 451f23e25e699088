package parlour.games.rps.bot.oracle;

import java.util.Arrays;

/**
 * Guesses as a program plays that follows the best of very many strategies. Which ones it keeps is unknown, so all of a
 * {@link Strategies} vote, and each point that a strategy is behind the leader costs it part of its say.
 */
final class Consensus implements Guesser {

    /** The shares of the vote that raise the confidence. */
    private static final double CLEAR = 0.6;

    private static final double COMMANDING = 0.9;
    private static final int FURTHEST_BEHIND = 40;

    private final Strategies repertoire;
    private final int rounds;
    private final double[] say = new double[FURTHEST_BEHIND + 1];
    private final double[] votes = new double[3];
    private final int[] scores;
    private double share;

    /** Judges by the last {@code rounds}, where each point behind leaves a strategy {@code kept} of its say. */
    Consensus(Strategies repertoire, int rounds, double kept) {
        this.repertoire = repertoire;
        this.rounds = rounds;
        scores = new int[repertoire.size()];
        Arrays.setAll(say, behind -> StrictMath.pow(kept, behind));
    }

    @Override
    public int guess(RecentRounds past) {
        int[] shapes = repertoire.choose(past);
        repertoire.score(rounds, scores);
        int best = Integer.MIN_VALUE;
        for (int score : scores) {
            best = Math.max(best, score);
        }
        Arrays.fill(votes, 0);
        for (int i = 0; i < shapes.length; i++) {
            votes[shapes[i]] += say[Math.min(FURTHEST_BEHIND, best - scores[i])];
        }
        ThrowChances.normalise(votes);
        int top = ThrowChances.greatest(votes);
        share = votes[top];
        return past.known() == 0 ? NO_GUESS : top;
    }

    @Override
    public int confidence() {
        return share < CLEAR ? 0 : share < COMMANDING ? 1 : 2;
    }

    @Override
    public void learn(RecentRounds past, int own, int theirs) {
        repertoire.learn(own, theirs);
    }
}
