package parlour.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChiSquaredTest {
    @ParameterizedTest
    @CsvSource({
        "0.454936, 1, 0.5", "3.841459, 1, 0.05", "7.879439, 1, 0.005", "10.827566, 1, 0.001", "100, 1, 1.523971e-23",
        "5.991465, 2, 0.05", "11.344867, 3, 0.01", "18.466827, 4, 0.001", "0.554298, 5, 0.99", "11.070498, 5, 0.05",
        "20.515006, 5, 0.001", "124.342113, 100, 0.05"
    })
    void theTailMatchesTheCriticalValues(double statistic, int degrees, double chance) {
        assertThat(ChiSquared.tail(statistic, degrees)).isCloseTo(chance, withinPercentage(0.001));
    }

    @Test
    void extremesStayBetweenZeroAndOne() {
        assertThat(ChiSquared.tail(0, 5)).isOne();
        assertThat(ChiSquared.tail(1e9, 5)).isZero();
        assertThat(ChiSquared.tail(Double.POSITIVE_INFINITY, 2)).isZero();
        assertThat(ChiSquared.tail(4_000, 4_000)).isBetween(0.49, 0.5);
    }

    @Test
    void aTestNeedsADegreeOfFreedom() {
        assertThatIllegalArgumentException().isThrownBy(() -> ChiSquared.tail(1, 0));
    }
}
