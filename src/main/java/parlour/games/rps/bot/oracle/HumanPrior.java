package parlour.games.rps.bot.oracle;

import static parlour.games.rps.bot.Cue.RESULT;
import static parlour.games.rps.bot.Cue.THEIR_STEP;

import java.util.Optional;
import parlour.games.rps.bot.Anchor;
import parlour.games.rps.bot.Clue;
import parlour.games.rps.engine.Step;

/**
 * What people tend to do, which is all there is to go on early in a match. Above all, they repeat a step that won.
 *
 * <p>Fitted by {@code PriorFit} to the odd-numbered people in the data of Erik Brockbank and Edward Vul, "Repeated rock,
 * paper, scissors play reveals limits in adaptive sequential behavior", Cognitive Psychology 151 (2024), CC0.
 */
final class HumanPrior implements Expert {
    private static final Context CONTEXT = new Context(Anchor.THEIR_LAST, RESULT, THEIR_STEP, RESULT);

    /** Percentages that stay and that step up. A row is a last result and a last step, by the result before. */
    private static final int[][] PERCENT = {
        {51, 26, 35, 32, 43, 24}, // drew, having stayed
        {23, 42, 27, 37, 36, 44}, // drew, having stepped up
        {23, 31, 26, 39, 28, 28}, // drew, having stepped down
        {45, 27, 74, 16, 37, 37}, // won, having stayed
        {43, 38, 13, 57, 37, 41}, // won, having stepped up
        {27, 34, 16, 31, 55, 21}, // won, having stepped down
        {36, 27, 24, 36, 48, 17}, // lost, having stayed
        {18, 54, 21, 33, 24, 47}, // lost, having stepped up
        {20, 30, 21, 34, 22, 26}, // lost, having stepped down
    };

    @Override
    public void lean(RecentRounds past, double[] lean) {
        int situation = CONTEXT.situation(past);
        for (int shape = 0; situation != Context.UNKNOWN && shape < 3; shape++) {
            lean[shape] = chance(situation, CONTEXT.steps(past, shape)) - 1.0 / 3;
        }
    }

    @Override
    public void learn(RecentRounds past, int own, int theirs) {
        // The mixers learn how far to trust it.
    }

    @Override
    public Optional<Clue> clue(RecentRounds past, int expected) {
        return Optional.of(new Clue.Common(Step.of(CONTEXT.steps(past, expected))));
    }

    private static double chance(int situation, int steps) {
        int[] row = PERCENT[situation / 3];
        int stay = 2 * (situation % 3);
        return (steps < 2 ? row[stay + steps] : 100 - row[stay] - row[stay + 1]) / 100.0;
    }
}
