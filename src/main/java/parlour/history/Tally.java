package parlour.history;

import java.util.Map;
import parlour.core.Fact;

/**
 * How often some facts occur in one game's stored rounds. A seed deals the same luck each time, so only the longest
 * match of each seed is counted.
 *
 * @param repeats the rounds left out for that reason
 */
public record Tally(Map<Mark, Long> counts, long repeats) {
    /** One value of the detail at this place, from 0, in its game's list. */
    public record Mark(int index, Fact fact) {}

    public Tally {
        counts = Map.copyOf(counts);
    }

    public long count(Mark mark) {
        return counts.getOrDefault(mark, 0L);
    }
}
