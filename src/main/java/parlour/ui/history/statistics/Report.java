package parlour.ui.history.statistics;

import java.util.List;
import parlour.history.PlayerResults;
import parlour.history.RecordHolder;

/**
 * Statistics in words, ready to show.
 *
 * @param ofPlayer whether the standings are one player's against each opponent
 * @param periods the chart's steps, for each of which every series has a count
 */
public record Report(
        boolean ofPlayer,
        List<Tile> tiles,
        List<PlayerResults> standings,
        List<Line> records,
        String step,
        List<String> periods,
        List<Series> series) {
    /** One large figure. */
    public record Tile(String figure, String name, String note) {}

    /** One record. */
    public record Line(String name, String value, String note, RecordHolder holder) {}

    /** One colour of the chart; {@code style} is its style class. */
    public record Series(String name, String style, List<Integer> counts) {}
}
