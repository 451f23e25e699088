package parlour.games.texty.pack;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Tells a table's header and titles from its entries. */
record HeaderFinder(TextFile file, TableKind layout, List<Row> rows) {
    private static final int LONGEST_HEADING = 20;

    /** A phrase such as "Riddles, by Ann". */
    private static final Pattern PHRASE = Pattern.compile("(?:[^\\t,;|]++|[,;] )*+[,;]*");

    /** What a row above the header is. Sorting a sheet can lift entries there, and they must not be lost as titles. */
    enum Above {
        TITLE,
        ENTRY,
        UNCLEAR
    }

    /** Near the top if there is one there, and otherwise wherever sorting has put it. */
    Optional<Row> header() {
        List<Row> top = rows.subList(0, Math.min(rows.size(), TableSplitter.HEADER_WITHIN));
        return top.stream()
                .filter(row -> headings(row).isUsualHeader())
                .findFirst()
                .or(() -> top.stream().filter(row -> headings(row).isHeader()).findFirst())
                .or(() -> rows.stream().filter(this::isAllHeadings).findFirst());
    }

    /** In a table with no header, a first row that seems to be one in words that the game does not know. */
    Optional<Row> unknownHeader() {
        List<Row> divided = rows.stream().filter(Row::isDivided).toList();
        if (divided.size() < 2) {
            return Optional.empty();
        }
        Row first = divided.get(0);
        List<Row> rest = divided.subList(1, divided.size());
        boolean heads = layout == TableKind.RIDDLES
                ? isWordsAlone(first) && rest.stream().allMatch(HeaderFinder::hasASentence)
                : !hasAFigure(first) && hasAFigure(rest.get(0));
        return Optional.of(first).filter(row -> heads);
    }

    Above above(Row row, Row header) {
        boolean deep = rows.size() > TableSplitter.HEADER_WITHIN
                && rows.get(TableSplitter.HEADER_WITHIN).line() <= header.line();
        if (layout == TableKind.ROOMS) {
            return !file.byEditor() && (deep || Text.endsSentence(textOf(row, header))) ? Above.ENTRY : Above.TITLE;
        }
        return deep ? Above.ENTRY : nearTheTop(row, header);
    }

    private Above nearTheTop(Row row, Row header) {
        if (!row.isDivided() || row.cell(0).startsWith("#") || headings(row).isHeader()) {
            return Above.TITLE;
        }
        if (fillsItsColumns(row, header) && (layout != TableKind.RIDDLES || Text.endsSentence(textOf(row, header)))) {
            return Above.ENTRY;
        }
        boolean phrase = file.text().lines().skip(row.line() - 1L).limit(1).anyMatch(PHRASE.asMatchPredicate());
        return phrase || (layout != TableKind.RIDDLES && !hasAFigure(row)) ? Above.TITLE : Above.UNCLEAR;
    }

    private boolean fillsItsColumns(Row row, Row header) {
        Function<Column, String> cell = column -> headings(header).places(column).stream()
                .map(row::cell)
                .findFirst()
                .orElse("");
        return switch (layout) {
            case MONSTERS -> Entry.whole(cell.apply(Column.HP)) >= 0 && Entry.whole(cell.apply(Column.ATTACK)) >= 0;
            case ITEMS -> Sheet.kind(cell.apply(Column.KIND)).isPresent();
            case RIDDLES, ROOMS -> !cell.apply(Column.ANSWER).isEmpty();
        };
    }

    /** The row's question or description. */
    private String textOf(Row row, Row header) {
        return headings(header).places(layout.columns().get(0)).stream()
                .map(row::cell)
                .findFirst()
                .orElse("");
    }

    /** Stricter than at the top, since any entry of a long table might be mistaken for it. */
    private boolean isAllHeadings(Row row) {
        return row.cells().size() >= layout.required()
                && row.cells().stream().allMatch(cell -> cell.length() <= LONGEST_HEADING && Entry.whole(cell) < 0)
                && (layout == TableKind.ROOMS
                        ? headings(row).isUsualHeader()
                        : headings(row).isHeader());
    }

    private boolean isWordsAlone(Row row) {
        String word = new Headings(layout, List.of(row.cell(0))).known() > 0
                ? "[\\p{L}\\p{M} #]{0,20}"
                : "[\\p{L}\\p{M}#]{0,20}";
        long capitalisations = row.cells().stream()
                .filter(cell -> !cell.isEmpty())
                .map(cell -> Character.isLowerCase(cell.charAt(0)))
                .distinct()
                .count();
        return capitalisations == 1 && row.cells().stream().allMatch(cell -> cell.matches(word));
    }

    private static boolean hasASentence(Row row) {
        return row.cells().stream().anyMatch(cell -> Text.endsSentence(cell) || cell.length() > LONGEST_HEADING);
    }

    /** A number, or the kind of an item that needs none. */
    private static boolean hasAFigure(Row row) {
        return row.cells().stream()
                .anyMatch(cell -> Entry.whole(cell) >= 0 || Sheet.kind(cell).isPresent());
    }

    private Headings headings(Row row) {
        return new Headings(layout, row.cells());
    }
}
