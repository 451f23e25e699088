package parlour.games.rps;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import parlour.core.Rng;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.engine.ThrowPair;

/**
 * A bot in the manner of the RoShamBo winners, written for this benchmark. Frequency counts and history matches over
 * several spans each guess both players' throws; every guess gives three strategies; each span of memory backs its best
 * strategy, a random one included; and the span with the best record throws.
 */
final class Strategist implements Bots.Bot {
    private static final int[] SPANS = {1_000, 100, 10, 5, 2, 1};
    private static final List<Function<ThrowPair, Object>> VIEWS =
            List.of(ThrowPair::own, ThrowPair::theirs, hands -> hands);

    private final Rng rng;
    private final List<Throw> advice = new ArrayList<>();
    private final List<Throw> backed = new ArrayList<>();

    /** Each strategy's total after each round. */
    private final List<int[]> totals = new ArrayList<>();

    private final int[] spanTotals = new int[SPANS.length];

    /** For each view, and each earlier round, how many rounds up to it match those up to the last. */
    private final List<int[]> matched = new ArrayList<>(List.of(new int[0], new int[0], new int[0]));

    Strategist(Rng rng) {
        this.rng = rng;
    }

    @Override
    public Throw next(List<ThrowPair> past) {
        if (past.isEmpty()) {
            return rng.pick(Throw.ALL);
        }
        settle(past.get(past.size() - 1).theirs());
        advise(past);
        backed.clear();
        for (int span : SPANS) {
            backed.add(advice.get(best(i -> recent(i, span), advice.size())));
        }
        return backed.get(best(i -> spanTotals[i], SPANS.length));
    }

    private void settle(Throw theirs) {
        if (!advice.isEmpty()) {
            totals.add(IntStream.range(0, advice.size())
                    .map(i -> total(i, totals.size()) + Bots.score(advice.get(i), theirs))
                    .toArray());
            Arrays.setAll(spanTotals, i -> spanTotals[i] + Bots.score(backed.get(i), theirs));
        }
    }

    private void advise(List<ThrowPair> past) {
        int size = past.size();
        advice.clear();
        advice.add(rng.pick(Throw.ALL));
        for (int v = 0; v < VIEWS.size(); v++) {
            Function<ThrowPair, Object> view = VIEWS.get(v);
            Object last = view.apply(past.get(size - 1));
            int[] before = matched.get(v);
            int[] now = new int[size - 1];
            Arrays.setAll(now, i -> view.apply(past.get(i)).equals(last) ? 1 + (i == 0 ? 0 : before[i - 1]) : 0);
            matched.set(v, now);
            for (int span : SPANS) {
                ThrowPair sequel = past.get(size - 1 - best(ago -> now[size - 2 - ago], Math.min(span, size - 1)));
                offer(sequel.own(), sequel.theirs());
            }
        }
        for (int span : SPANS) {
            List<ThrowPair> window = past.subList(Math.max(0, size - span), size);
            offer(commonest(window, ThrowPair::own), commonest(window, ThrowPair::theirs));
        }
    }

    private void offer(Throw... guesses) {
        for (Throw guess : guesses) {
            advice.addAll(List.of(guess.beater(), guess.victim(), guess));
        }
    }

    private int recent(int strategy, int span) {
        return total(strategy, totals.size()) - total(strategy, totals.size() - span);
    }

    private int total(int strategy, int rounds) {
        return rounds <= 0 ? 0 : totals.get(rounds - 1)[strategy];
    }

    private static Throw commonest(List<ThrowPair> window, Function<ThrowPair, Throw> side) {
        int[] counts = new int[3];
        window.forEach(hands -> counts[side.apply(hands).number()]++);
        return Throw.of(best(i -> counts[i], 3));
    }

    /** The first of the greatest, or 0 if there are none. */
    private static int best(IntUnaryOperator value, int count) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = value.applyAsInt(i) > value.applyAsInt(best) ? i : best;
        }
        return best;
    }
}
