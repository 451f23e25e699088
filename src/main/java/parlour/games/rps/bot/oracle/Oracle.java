package parlour.games.rps.bot.oracle;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import parlour.core.Rng;
import parlour.games.rps.bot.Opponent;
import parlour.games.rps.bot.Reason;
import parlour.games.rps.engine.Throw;

/** Forecasts the person's throw from many small models, and plays the odds for as long as that pays. */
public final class Oracle implements Opponent {

    /** A push smaller than this is rounding, and no opinion. */
    private static final double FAINTEST = 1e-9;

    private final Rng rng;
    private final RecentRounds past = new RecentRounds();
    private final Confidence nerve = new Confidence();
    private final List<Expert> experts;
    private final MixerBlend blend;
    private final double[][] leans;
    private final double[] preference = new double[3];
    private double[] chances = new double[3];
    private int best;
    private int chosen;

    public Oracle(Rng rng) {
        this.rng = rng;
        List<Experts.Member> panel = Experts.convene();
        experts = panel.stream().map(Experts.Member::expert).toList();
        blend = new MixerBlend(
                panel.stream().mapToDouble(Experts.Member::weight).toArray());
        leans = new double[experts.size()][3];
    }

    @Override
    public Throw next() {
        for (int i = 0; i < leans.length; i++) {
            Arrays.fill(leans[i], 0);
            experts.get(i).lean(past, leans[i]);
        }
        chances = blend.mix(leans);
        for (int shape = 0; shape < 3; shape++) {
            preference[shape] = ThrowChances.gain(chances, shape) / nerve.wavering();
        }
        best = ThrowChances.greatest(preference);
        ThrowChances.fromLogOdds(preference);
        chosen = nerve.holds() ? ThrowChances.draw(preference, rng) : rng.below(3);
        return Throw.of(chosen);
    }

    @Override
    public void observe(Throw own, Throw theirs) {
        int shape = theirs.number();
        nerve.settle(RecentRounds.score(chosen, shape), RecentRounds.score(best, shape));
        blend.learn(leans, shape);
        for (Expert expert : experts) {
            expert.learn(past, own.number(), shape);
        }
        past.add(own.number(), shape);
    }

    @Override
    public Reason reason() {
        if (!nerve.holds()) {
            return Reason.Chance.OUTGUESSED;
        }
        int expected = ThrowChances.greatest(chances);
        // An expert's push is its leaning toward the expected throw, times its weight in the blend.
        IntToDoubleFunction push = i -> blend.weight(i) * leans[i][expected];
        List<Integer> pushing = IntStream.range(0, leans.length)
                .filter(i -> push.applyAsDouble(i) > FAINTEST)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -push.applyAsDouble(i)))
                .toList();
        if (pushing.isEmpty()) {
            return Reason.Chance.NOTHING_KNOWN;
        }
        return new Reason.Forecast(
                Throw.of(expected),
                Throw.of(best),
                pushing.stream()
                        .filter(i -> leans[i][expected] > 0)
                        .flatMap(i -> experts.get(i).clue(past, expected).stream())
                        .toList());
    }
}
