package parlour.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks seeded samples against their chances, to four standard errors. */
public final class Frequencies {
    private Frequencies() {}

    public static <T> void assertUniform(Stream<T> sample, List<T> values) {
        assertShares(sample, values.stream().collect(Collectors.toMap(value -> value, value -> 1.0 / values.size())));
    }

    public static <T> void assertShares(Stream<T> sample, Map<T, Double> chances) {
        Map<T, Long> counts = sample.collect(Collectors.groupingBy(value -> value, Collectors.counting()));
        double size = counts.values().stream().mapToLong(count -> count).sum();
        assertThat(counts.keySet()).isEqualTo(chances.keySet());
        chances.forEach((value, chance) -> assertThat(counts.get(value) / size)
                .as("share of %s", value)
                .isCloseTo(chance, within(4 * Math.sqrt(chance * (1 - chance) / size))));
    }
}
