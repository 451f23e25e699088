package parlour.bench.rps;

import java.util.List;

/** A mean and its standard error. */
record Estimate(double mean, double error) {
    static Estimate of(List<? extends Number> samples) {
        double mean =
                samples.stream().mapToDouble(Number::doubleValue).average().orElseThrow();
        double squares = samples.stream()
                .mapToDouble(sample -> Math.pow(sample.doubleValue() - mean, 2))
                .sum();
        return new Estimate(mean, Math.sqrt(squares / (samples.size() - 1) / samples.size()));
    }
}
