package parlour.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimelineTest {
    private static final LocalDate LAST = LocalDate.parse("2026-03-18");

    @ParameterizedTest
    @CsvSource({
        "2026-03-17, DAYS, 7, 2026-03-12",
        "2026-02-27, DAYS, 20, 2026-02-27",
        "2026-02-26, WEEKS, 7, 2026-02-02",
        "2025-06-30, MONTHS, 10, 2025-06-01",
        "2018-12-31, YEARS, 9, 2018-01-01"
    })
    void theStepGrowsWithTheSpanAndNoMatchIsLost(LocalDate first, ChronoUnit step, int periods, LocalDate start) {
        Timeline timeline = Timeline.of(new TreeMap<>(Map.of(first, Map.of("dice", 2), LAST, Map.of("dice", 3))));

        assertThat(timeline.step()).isEqualTo(step);
        assertThat(timeline.periods()).hasSize(periods);
        assertThat(timeline.periods().get(0).start()).isEqualTo(start);
        assertThat(timeline.periods().stream()
                        .mapToInt(period -> period.count("dice"))
                        .sum())
                .isEqualTo(5);
    }

    @Test
    void daysInOneStepAddUpSeriesBySeries() {
        Timeline timeline = Timeline.of(new TreeMap<>(Map.of(
                LAST.minusWeeks(5),
                Map.of("pong", 1),
                LAST.minusDays(2),
                Map.of("dice", 2, "pong", 4),
                LAST,
                Map.of("dice", 3))));

        assertThat(timeline.periods())
                .last()
                .isEqualTo(new Timeline.Period(LAST.minusDays(2), Map.of("dice", 5, "pong", 4)));
    }
}
