package parlour.games.rps.explanation;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import parlour.core.ChiSquared;
import parlour.games.rps.engine.Exchange;
import parlour.games.rps.engine.ExchangeResult;

/**
 * How often the person did each of three things on one kind of occasion.
 *
 * @param counts by the throw's number for {@link Occasion#ANY}, and otherwise by the {@link Step} from the last throw
 */
public record Tendency(Occasion occasion, List<Integer> counts) {
    /** One match in twenty by a person with no habits gets one named, at most, over all the occasions together. */
    private static final double BEYOND_CHANCE = 0.05 / Occasion.values().length;

    /** Most matches are too short for the chi-squared approximation, so up to here every outcome is counted. */
    private static final int EXACT_UP_TO = 100;

    /** Which throws are counted. */
    public enum Occasion {
        ANY,
        AFTER_WIN,
        AFTER_LOSS,
        AFTER_DRAW
    }

    /** The one of the three that stands furthest from a third. */
    public record Finding(int index, boolean favoured) {}

    public Tendency {
        counts = List.copyOf(counts);
    }

    /** One for each occasion. */
    public static List<Tendency> in(List<Exchange> exchanges) {
        return List.of(
                of(
                        Occasion.ANY,
                        exchanges.stream().mapToInt(exchange -> exchange.human().number())),
                of(Occasion.AFTER_WIN, stepsAfter(ExchangeResult.HUMAN_WIN, exchanges)),
                of(Occasion.AFTER_LOSS, stepsAfter(ExchangeResult.COMPUTER_WIN, exchanges)),
                of(Occasion.AFTER_DRAW, stepsAfter(ExchangeResult.DRAW, exchanges)));
    }

    public int total() {
        return counts.get(0) + counts.get(1) + counts.get(2);
    }

    /** Empty unless the counts are more uneven than chance explains. */
    public Optional<Finding> finding() {
        if (luck() >= BEYOND_CHANCE) {
            return Optional.empty();
        }
        int most = Collections.max(counts);
        int least = Collections.min(counts);
        boolean favoured = 3 * most - total() >= total() - 3 * least;
        return Optional.of(new Finding(counts.indexOf(favoured ? most : least), favoured));
    }

    /** The chance that random throws come out at least this uneven. */
    double luck() {
        int total = total();
        long squares = squares(counts.get(0), counts.get(1), counts.get(2));
        if (total > EXACT_UP_TO) {
            return ChiSquared.tail(3.0 * squares / total - total, 2);
        }
        double[] factorial = new double[total + 1];
        Arrays.setAll(factorial, n -> n == 0 ? 1 : n * factorial[n - 1]);
        double ways = 0;
        for (int a = 0; a <= total; a++) {
            for (int b = 0; a + b <= total; b++) {
                if (squares(a, b, total - a - b) >= squares) {
                    ways += factorial[total] / factorial[a] / factorial[b] / factorial[total - a - b];
                }
            }
        }
        return ways / StrictMath.pow(3, total);
    }

    private static long squares(long a, long b, long c) {
        return a * a + b * b + c * c;
    }

    private static IntStream stepsAfter(ExchangeResult result, List<Exchange> exchanges) {
        return IntStream.range(1, exchanges.size())
                .filter(i -> exchanges.get(i - 1).result() == result)
                .map(i -> Math.floorMod(
                        exchanges.get(i).human().number()
                                - exchanges.get(i - 1).human().number(),
                        3));
    }

    private static Tendency of(Occasion occasion, IntStream values) {
        int[] counts = new int[3];
        values.forEach(value -> counts[value]++);
        return new Tendency(occasion, List.of(counts[0], counts[1], counts[2]));
    }
}
