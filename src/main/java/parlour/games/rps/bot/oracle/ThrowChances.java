package parlour.games.rps.bot.oracle;

import java.util.Arrays;
import parlour.core.Rng;

/** Arithmetic on arrays that hold a number for each throw. It works in place, so that a round allocates little. */
final class ThrowChances {
    private static final int GRAIN = 1 << 30;

    private ThrowChances() {}

    static void weigh(double[][] rows, double[] weights, double[] sum) {
        Arrays.fill(sum, 0);
        for (int i = 0; i < weights.length; i++) {
            sum[0] += weights[i] * rows[i][0];
            sum[1] += weights[i] * rows[i][1];
            sum[2] += weights[i] * rows[i][2];
        }
    }

    static void fromLogOdds(double[] values) {
        double highest = values[greatest(values)];
        for (int shape = 0; shape < 3; shape++) {
            values[shape] = StrictMath.exp(values[shape] - highest);
        }
        normalise(values);
    }

    static void normalise(double[] values) {
        double total = 0;
        for (double value : values) {
            total += value;
        }
        for (int i = 0; i < values.length; i++) {
            values[i] /= total;
        }
    }

    static int greatest(double[] values) {
        int best = values[1] > values[0] ? 1 : 0;
        return values[2] > values[best] ? 2 : best;
    }

    /** What a throw wins on average against these chances. */
    static double gain(double[] chances, int shape) {
        return chances[(shape + 2) % 3] - chances[(shape + 1) % 3];
    }

    static int draw(double[] chances, Rng rng) {
        double point = (double) rng.below(GRAIN) / GRAIN;
        return point < chances[0] ? 0 : point < chances[0] + chances[1] ? 1 : 2;
    }
}
