package parlour.games.rps.bot.oracle;

import java.util.Arrays;

/** Bets on one expert being right, by Bayes' rule, while allowing that it may become another. It suits programs. */
final class ShareMixer implements ForecastMixer {
    private final double[] shares;
    private final double switching;
    private final double[] chances = new double[3];

    /** The right expert is expected to change about once in {@code memory} rounds. */
    ShareMixer(int experts, int memory) {
        shares = new double[experts];
        Arrays.fill(shares, 1.0 / experts);
        switching = 1.0 / memory;
    }

    @Override
    public double[] mix(double[][] leans) {
        ThrowChances.weigh(leans, shares, chances);
        for (int shape = 0; shape < 3; shape++) {
            chances[shape] += 1.0 / 3;
        }
        return chances;
    }

    @Override
    public void learn(double[][] leans, int theirs) {
        for (int i = 0; i < shares.length; i++) {
            shares[i] *= 1.0 / 3 + leans[i][theirs];
        }
        ThrowChances.normalise(shares);
        for (int i = 0; i < shares.length; i++) {
            shares[i] += switching * (1.0 / shares.length - shares[i]);
        }
    }

    @Override
    public double weight(int expert) {
        return shares[expert];
    }
}
