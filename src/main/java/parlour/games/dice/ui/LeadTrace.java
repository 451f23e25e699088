package parlour.games.dice.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The lead round by round, ready to draw.
 *
 * @param span the rounds that the chart's width stands for
 * @param reach the lead that its top stands for, and its bottom for the other player
 */
record LeadTrace(Position position, int span, int reach) {
    /** The lead after a round, or zero where the line crosses between two. */
    record Point(double round, int lead) {}

    private static final int LEAST_SPAN = 25;
    private static final int[] ROUND_FIGURES = {200, 300, 400, 500, 600, 800, 1_000, 1_500};

    /** A long match's chart widens by doubling, so that its first rounds are not a smudge. */
    static LeadTrace of(Position position) {
        int span = LEAST_SPAN;
        while (span < position.rolls().size()) {
            span *= 2;
        }
        int furthest = IntStream.rangeClosed(0, position.rolls().size())
                .map(played -> Math.abs(position.leadAfter(played)))
                .max()
                .orElse(0);
        return new LeadTrace(position, Math.min(span, position.rounds()), roundUp(furthest));
    }

    /** Of the rounds that share a column only the highest and the lowest are kept, so no peak is lost. */
    List<Point> points(int columns) {
        int played = position.rolls().size();
        int each = Math.max(1, span / Math.max(1, columns));
        List<Point> points = new ArrayList<>(List.of(new Point(0, 0)));
        for (int first = 1; first <= played; first += each) {
            int low = first;
            int high = first;
            for (int round = first + 1; round < first + each && round <= played; round++) {
                low = position.leadAfter(round) < position.leadAfter(low) ? round : low;
                high = position.leadAfter(round) > position.leadAfter(high) ? round : high;
            }
            extend(points, Math.min(low, high));
            extend(points, Math.max(low, high));
        }
        extend(points, played);
        return points;
    }

    private void extend(List<Point> points, int round) {
        Point last = points.get(points.size() - 1);
        int lead = position.leadAfter(round);
        if (Integer.signum(lead) * Integer.signum(last.lead()) < 0) {
            points.add(new Point(last.round() + (round - last.round()) * last.lead() / (last.lead() - lead), 0));
        }
        if (round > last.round()) {
            points.add(new Point(round, lead));
        }
    }

    private static int roundUp(int lead) {
        for (int scale = 1; ; scale *= 10) {
            for (int figure : ROUND_FIGURES) {
                if (figure * scale >= lead) {
                    return figure * scale;
                }
            }
        }
    }
}
