package parlour.games.texty.pack;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds how a table's file is divided into cells. A header shows the separator; without one the rows' shapes must. */
record TableSplitter(TextFile file, TableKind layout) {
    /** A header may follow a few lines of title. */
    static final int HEADER_WITHIN = 6;

    List<Row> rows() {
        for (Separator each : Separator.values()) {
            if (RowReader.read(file, each, HEADER_WITHIN).stream()
                    .anyMatch(row -> row.cells().size() > 1 && new Headings(layout, row.cells()).isHeader())) {
                return split(each);
            }
        }
        return layout.classic() == 1 ? split(afterSentences()) : byShape();
    }

    List<Row> split(Separator separator) {
        return RowReader.read(file, separator, Integer.MAX_VALUE);
    }

    /** In a list of sentences, commas and semicolons are punctuation unless a spreadsheet has ended every line with one. */
    private Separator afterSentences() {
        return Stream.of(Separator.SEMICOLON, Separator.COMMA)
                .filter(each -> file.text()
                        .lines()
                        .allMatch(line -> line.isBlank() || line.strip().endsWith(String.valueOf(each.mark))))
                .findFirst()
                .orElse(Separator.TAB);
    }

    private List<Row> byShape() {
        // Prose holds commas and semicolons but no tabs, so tabs need not be the best fit.
        List<Row> tabbed = split(Separator.TAB);
        if (2 * tabbed.stream().filter(Row::isDivided).count() >= tabbed.size()) {
            return tabbed;
        }
        List<Row> best = Stream.of(tabbed, split(Separator.SEMICOLON), split(Separator.COMMA))
                .max(Comparator.comparingInt(this::fit))
                .orElseThrow();
        // Bars also stand between a riddle's answers, so a tie goes to them only if the other reading cuts sentences.
        List<Row> barred = split(Separator.BAR);
        boolean cutsSentences = file.text().lines().noneMatch(line -> line.matches(".*([,;]\\S|[.?!][,;]).*"));
        return fit(barred) > fit(best) || (fit(barred) == fit(best) && fit(best) > 0 && cutsSentences) ? barred : best;
    }

    private int fit(List<Row> rows) {
        return rows.stream()
                .filter(row -> row.isDivided() && !row.unclosed())
                .mapToInt(row ->
                        row.cells().size() >= layout.required() && row.cells().size() <= layout.classic() ? 2 : 1)
                .sum();
    }
}
