package parlour.history;

import java.util.Map;
import parlour.core.Fact;

/**
 * How often some facts occur in the stored rounds of one set of rules. A seed deals the same luck each time, so only the longest
 * match of each seed is counted.
 *
 * @param repeats the rounds left out for that reason
 */
public record FactCounts(Map<Mark, Long> counts, long repeats) {
    /** One value of the detail at this place, from 0, in the rules' list. */
    public record Mark(int index, Fact fact) {}

    public FactCounts {
        counts = Map.copyOf(counts);
    }

    public long count(Mark mark) {
        return counts.getOrDefault(mark, 0L);
    }
}
