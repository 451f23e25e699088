package parlour.games.rps.bot.oracle;

/** Adds the leanings up as log odds, so that many weak hints can make a strong one. It suits people. */
final class GradientMixer implements ForecastMixer {
    private final double[] start;
    private final double[] weights;
    private final double rate;
    private final double forgetting;
    private final double[] chances = new double[3];

    /** The weights drift back to where they started over about {@code memory} rounds. */
    GradientMixer(double[] start, double rate, int memory) {
        this.start = start.clone();
        this.rate = rate;
        weights = start.clone();
        forgetting = 1.0 / memory;
    }

    @Override
    public double[] mix(double[][] leans) {
        ThrowChances.weigh(leans, weights, chances);
        ThrowChances.fromLogOdds(chances);
        return chances;
    }

    @Override
    public void learn(double[][] leans, int theirs) {
        for (int i = 0; i < weights.length; i++) {
            double[] lean = leans[i];
            double gradient = lean[theirs] - chances[0] * lean[0] - chances[1] * lean[1] - chances[2] * lean[2];
            weights[i] += rate * gradient + forgetting * (start[i] - weights[i]);
        }
    }

    @Override
    public double weight(int expert) {
        return weights[expert] / 3;
    }
}
