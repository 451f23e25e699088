package parlour.ui.history.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which columns a table has room for. The rest fold into lines of caption under each row, so that nothing is cut off.
 *
 * @param widths one for each column; 0 for a folded one
 */
record Fitting(List<Double> widths, int captionLines) {
    static final double CAPTION_GAP = 10;
    static final double PADDING = 12;
    private static final int MOST_LINES = 3;

    /** What a column takes in a cell and in a caption, and how much it matters. */
    record Need(double cell, double caption, int keep) {}

    static Fitting of(List<Need> needs, double room) {
        List<Integer> shown = new ArrayList<>(IntStream.range(0, needs.size())
                .boxed()
                .sorted(Comparator.comparing(i -> needs.get(i).keep()))
                .toList());
        while (shown.size() > 1 && total(needs, shown) > room) {
            shown.remove(0);
        }
        double spare = (room - total(needs, shown)) / Math.max(1, shown.size());
        List<Double> widths = new ArrayList<>();
        int lines = 0;
        double left = 0;
        for (int i = 0; i < needs.size(); i++) {
            Need need = needs.get(i);
            widths.add(shown.contains(i) ? Math.max(1, Math.floor(need.cell() + spare)) : 0);
            if (!shown.contains(i) && need.caption() > 0) {
                if (need.caption() > left) {
                    lines++;
                    left = room - PADDING;
                }
                left -= need.caption() + CAPTION_GAP;
            }
        }
        return new Fitting(List.copyOf(widths), Math.min(MOST_LINES, lines));
    }

    private static double total(List<Need> needs, List<Integer> shown) {
        return shown.stream().mapToDouble(i -> needs.get(i).cell()).sum();
    }
}
