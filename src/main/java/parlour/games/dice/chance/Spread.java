package parlour.games.dice.chance;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import parlour.core.ChiSquared;

/** Counts beside the chances that should have produced them, and Pearson's chi-squared test of the two. */
public record Spread(List<Long> seen, List<Double> chances) {
    /** What the test says. */
    public enum Verdict {
        TOO_FEW,
        FAIR,
        UNUSUAL,
        SUSPECT
    }

    /** The usual least expected count for the test to be trusted. */
    private static final int LEAST_EXPECTED = 5;

    private static final double UNUSUAL_BELOW = 0.05;
    private static final double SUSPECT_BELOW = 0.001;

    public Spread {
        seen = List.copyOf(seen);
        chances = List.copyOf(chances);
    }

    public long total() {
        return seen.stream().mapToLong(Long::longValue).sum();
    }

    public double expected(int index) {
        return chances.get(index) * (double) total();
    }

    /** How many rolls a verdict takes. */
    public long needed() {
        return Math.round(LEAST_EXPECTED / Collections.min(chances));
    }

    public double statistic() {
        return IntStream.range(0, seen.size())
                .filter(index -> expected(index) > 0)
                .mapToDouble(index -> {
                    double off = seen.get(index).doubleValue() - expected(index);
                    return off * off / expected(index);
                })
                .sum();
    }

    /** How often fair dice stray at least this far. */
    public double luck() {
        return ChiSquared.tail(statistic(), seen.size() - 1);
    }

    public Verdict verdict() {
        if (total() < needed()) {
            return Verdict.TOO_FEW;
        }
        double luck = luck();
        return luck < SUSPECT_BELOW ? Verdict.SUSPECT : luck < UNUSUAL_BELOW ? Verdict.UNUSUAL : Verdict.FAIR;
    }
}
