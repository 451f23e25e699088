package parlour.games.texty.pack;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds how a table's file is divided into cells. A header shows the separator; without one the rows' shapes must. */
record TableSplitter(TextFile file, TableKind tableKind) {
    /** A header may follow a few lines of title. */
    static final int HEADER_WITHIN = 6;

    private static final Pattern CLAUSE_BEFORE_BAR =
            Pattern.compile("[^|,;\"]*+(?<![.?!])[,;] ([^|;\" ]++ [^|;\" ][^|;\"]*+|[^|;\"?]++\\?)\\|");

    /** Enough to show the shape of a file of any length. */
    private static final int SAMPLE = 500;

    List<Row> rows() {
        for (Separator each : Separator.values()) {
            if (RowReader.read(file, each, HEADER_WITHIN).stream()
                    .anyMatch(row -> row.cells().size() > 1 && new Headings(tableKind, row.cells()).isHeader())) {
                return split(each);
            }
        }
        return split(tableKind.classic() == 1 ? afterSentences() : byShape());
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

    private Separator byShape() {
        // Prose holds commas and semicolons but no tabs, so tabs need not be the best fit.
        List<Row> tabbed = RowReader.read(file, Separator.TAB, SAMPLE);
        if (2 * tabbed.stream().filter(Row::isDivided).count() >= tabbed.size()) {
            return Separator.TAB;
        }
        Separator best = Stream.of(Separator.TAB, Separator.SEMICOLON, Separator.COMMA)
                .max(Comparator.comparingInt(this::fit))
                .orElseThrow();
        // Bars also stand between a riddle's answers, so a tie goes to them only if the other reading cuts sentences.
        int lead = fit(Separator.BAR) - fit(best);
        boolean cutsSentences = file.text()
                .lines()
                .filter(line -> !line.isBlank())
                .allMatch(line -> CLAUSE_BEFORE_BAR.matcher(line).lookingAt());
        return lead > 0 || (lead == 0 && cutsSentences) ? Separator.BAR : best;
    }

    private int fit(Separator separator) {
        return RowReader.read(file, separator, SAMPLE).stream()
                .filter(row -> row.isDivided() && !row.unclosed())
                .mapToInt(row -> row.cells().size() >= tableKind.required()
                                && row.cells().size() <= tableKind.classic()
                        ? 2
                        : 1)
                .sum();
    }
}
