package parlour.daily;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import parlour.match.MatchSummary;
import parlour.presets.AllPresets;

/** One person's attempts, by date. */
public record DailyRecord(String person, Map<LocalDate, Attempt> days, AllPresets presets) {
    /** From all their daily matches, oldest first. */
    public static DailyRecord of(String person, List<MatchSummary> played, AllPresets presets) {
        Map<LocalDate, List<MatchSummary>> byDate = new HashMap<>();
        for (MatchSummary match : played) {
            Challenge.dateOf(match)
                    .ifPresent(date -> byDate.computeIfAbsent(date, first -> new ArrayList<>())
                            .add(match));
        }
        Map<LocalDate, Attempt> days = new HashMap<>();
        byDate.forEach((date, own) -> days.put(date, new Challenge(date, presets).attemptOf(person, own)));
        return new DailyRecord(person, days, presets);
    }

    public Attempt on(LocalDate date) {
        return days.getOrDefault(date, new Challenge(date, presets).attemptOf(person, List.of()));
    }

    /** An attempt counts if it is begun on its date. It may be finished later. */
    public boolean counts(LocalDate date, LocalDate today) {
        return date.equals(today) || days.containsKey(date);
    }

    /** The longest run of complete days that reaches yesterday or later, so a clock set back takes nothing away. */
    public int streak(LocalDate today) {
        return days.keySet().stream()
                .filter(last -> !last.isBefore(today.minusDays(1)))
                .mapToInt(this::streakEnding)
                .max()
                .orElse(0);
    }

    public int streakEnding(LocalDate last) {
        return (int) Stream.iterate(last, day -> on(day).complete(), day -> day.minusDays(1))
                .count();
    }
}
