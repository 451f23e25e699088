package parlour.history;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;

/** Finished matches over time, in even steps with no gaps, and few enough of them to chart. */
public record Timeline(ChronoUnit step, List<Period> periods) {
    private static final int FEWEST = 7;
    private static final int MOST = 20;

    /**
     * One step's matches.
     *
     * @param counts by the {@link Result}'s name if a player is chosen, and otherwise by game
     */
    public record Period(LocalDate start, Map<String, Integer> counts) {
        public int count(String series) {
            return counts.getOrDefault(series, 0);
        }
    }

    static Timeline of(NavigableMap<LocalDate, Map<String, Integer>> days) {
        if (days.isEmpty()) {
            return new Timeline(ChronoUnit.DAYS, List.of());
        }
        LocalDate last = days.lastKey();
        ChronoUnit step = List.of(ChronoUnit.DAYS, ChronoUnit.WEEKS, ChronoUnit.MONTHS).stream()
                .filter(unit -> unit.between(startOf(days.firstKey(), unit), last) < MOST)
                .findFirst()
                .orElse(ChronoUnit.YEARS);
        LocalDate end = startOf(last, step);
        long steps = Math.max(FEWEST, Math.min(MOST, step.between(startOf(days.firstKey(), step), end) + 1));
        List<Period> periods = new ArrayList<>();
        for (long back = steps - 1; back >= 0; back--) {
            LocalDate start = end.minus(back, step);
            Map<String, Integer> counts = new HashMap<>();
            days.subMap(start, start.plus(1, step))
                    .values()
                    .forEach(day -> day.forEach((series, count) -> counts.merge(series, count, Integer::sum)));
            periods.add(new Period(start, Map.copyOf(counts)));
        }
        return new Timeline(step, List.copyOf(periods));
    }

    private static LocalDate startOf(LocalDate day, ChronoUnit step) {
        return switch (step) {
            case WEEKS -> day.with(DayOfWeek.MONDAY);
            case MONTHS -> day.withDayOfMonth(1);
            case YEARS -> day.withDayOfYear(1);
            default -> day;
        };
    }
}
