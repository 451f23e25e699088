package parlour.bench;

import java.util.List;

/** Order statistics of measurements. */
public final class Samples {
    private Samples() {}

    public static double percentile(List<Double> values, double percent) {
        return values.stream().sorted().toList().get((int) Math.ceil(percent / 100 * values.size()) - 1);
    }
}
