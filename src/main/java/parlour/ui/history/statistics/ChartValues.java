package parlour.ui.history.statistics;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What a chart plots.
 *
 * @param running whether each value is the total so far, drawn as a line; otherwise the series stack up as bars
 */
record ChartValues(List<String> periods, List<Report.Series> series, boolean running) {
    private static final int MOST_GRID_LINES = 4;

    int value(int ofSeries, int period) {
        List<Integer> counts = series.get(ofSeries).counts();
        return running
                ? counts.subList(0, period + 1).stream()
                        .mapToInt(Integer::intValue)
                        .sum()
                : counts.get(period);
    }

    /** Matches are whole, so the grid goes in ones, twos and fives. */
    long gridStep() {
        int highest = highest();
        long step = 1;
        while (step * MOST_GRID_LINES < highest) {
            step = Long.toString(step).startsWith("2") ? step * 5 / 2 : step * 2;
        }
        return step;
    }

    /** Above the one at zero. */
    int gridLines() {
        return (int) Math.max(1, Math.ceil((double) highest() / gridStep()));
    }

    private int highest() {
        return IntStream.range(0, periods.size())
                .map(period -> IntStream.range(0, series.size())
                        .map(i -> value(i, period))
                        .reduce(0, running ? Math::max : Integer::sum))
                .max()
                .orElse(0);
    }
}
