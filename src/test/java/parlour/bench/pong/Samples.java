package parlour.bench.pong;

import java.util.List;

/** Order statistics of measurements. */
final class Samples {
    private Samples() {}

    static double percentile(List<Double> values, double percent) {
        return values.stream().sorted().toList().get((int) Math.ceil(percent / 100 * values.size()) - 1);
    }
}
