package parlour.games.rps.bot.oracle;

import java.util.Arrays;
import java.util.List;

/** Mixers with long and short memories, each believed as far as it has lately been right. */
final class MixerBlend implements ForecastMixer {
    private static final double[] FIRST_TRUST = {0.7, 0.24, 0.04, 0.02};
    private static final double SWITCHING = 0.006;

    private final List<ForecastMixer> mixers;
    private final double[] trust = FIRST_TRUST.clone();
    private final double[][] forecasts = new double[FIRST_TRUST.length][3];
    private final double[] chances = new double[3];

    MixerBlend(double[] start) {
        mixers = List.of(
                new GradientMixer(start, 0.03, 1_000),
                new GradientMixer(start, 0.2, 400),
                new ShareMixer(start.length, 800),
                new ShareMixer(start.length, 40));
    }

    @Override
    public double[] mix(double[][] leans) {
        Arrays.setAll(forecasts, i -> mixers.get(i).mix(leans));
        ThrowChances.weigh(forecasts, trust, chances);
        return chances;
    }

    @Override
    public void learn(double[][] leans, int theirs) {
        for (int i = 0; i < trust.length; i++) {
            trust[i] *= forecasts[i][theirs];
            mixers.get(i).learn(leans, theirs);
        }
        ThrowChances.normalise(trust);
        for (int i = 0; i < trust.length; i++) {
            trust[i] += SWITCHING * (FIRST_TRUST[i] - trust[i]);
        }
    }

    @Override
    public double weight(int expert) {
        double weight = 0;
        for (int i = 0; i < trust.length; i++) {
            weight += trust[i] * mixers.get(i).weight(expert);
        }
        return weight;
    }
}
