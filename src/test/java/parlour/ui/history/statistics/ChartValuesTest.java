package parlour.ui.history.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ChartValuesTest {
    private static final List<String> MONTHS = List.of("May", "June");
    private static final List<Report.Series> SERIES =
            List.of(new Report.Series("Dice", "dice", List.of(3, 9)), new Report.Series("Pong", "pong", List.of(1, 8)));

    @Test
    void theGridCoversTheTallestStack() {
        assertThat(new ChartValues(MONTHS, SERIES, false))
                .extracting(ChartValues::gridStep, ChartValues::gridLines)
                .containsExactly(5L, 4);
    }

    @Test
    void runningTotalsAddUpOverTimeAndDoNotStack() {
        ChartValues figures = new ChartValues(MONTHS, SERIES, true);
        assertThat(figures.value(0, 1)).isEqualTo(12);
        assertThat(figures)
                .extracting(ChartValues::gridStep, ChartValues::gridLines)
                .containsExactly(5L, 3);
    }
}
