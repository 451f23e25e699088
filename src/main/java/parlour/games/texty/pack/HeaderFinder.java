package parlour.games.texty.pack;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Tells a table's header and titles from its entries. */
record HeaderFinder(TextFile file, TableKind tableKind, List<Row> rows) {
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
        boolean heads = tableKind == TableKind.RIDDLES
                ? isWordsAlone(first)
                        && ((headings(first).known() > 0 && startsWithACapital(first.cell(1)))
                                || 3
                                                * rest.stream()
                                                        .filter(HeaderFinder::hasASentence)
                                                        .count()
                                        > 2L * rest.size())
                : !hasAFigure(first) && hasAFigure(rest.get(0));
        return Optional.of(first).filter(row -> heads);
    }

    Above above(Row row, Row header) {
        boolean deep = rows.size() > TableSplitter.HEADER_WITHIN
                && rows.get(TableSplitter.HEADER_WITHIN).line() <= header.line();
        if (tableKind == TableKind.ROOMS) {
            return file.inEditorsForm() ? Above.TITLE : deep ? Above.ENTRY : aboveRooms(row, header);
        }
        return deep ? Above.ENTRY : nearTheTop(row, header);
    }

    /** A title ends in no full stop, which tells it from a room only if the other rooms do. */
    private Above aboveRooms(Row row, Row header) {
        if (Text.endsSentence(textOf(row, header))) {
            return Above.ENTRY;
        }
        boolean likeTheOthers =
                rows.stream().anyMatch(room -> room.line() > header.line() && !Text.endsSentence(textOf(room, header)));
        boolean namesTheTable = row.cell(0).matches("(?i)#.*|sep=.*|.*\\brooms\\b.*");
        return likeTheOthers && !namesTheTable ? Above.UNCLEAR : Above.TITLE;
    }

    private Above nearTheTop(Row row, Row header) {
        boolean riddles = tableKind == TableKind.RIDDLES;
        if (fillsItsColumns(row, header) && (!riddles || Text.endsSentence(textOf(row, header)))) {
            return Above.ENTRY;
        }
        if (!row.isDivided()) {
            return riddles && row.typed().size() > 1 && Text.asks(row.cell(0)) ? Above.UNCLEAR : Above.TITLE;
        }
        return isATitle(row, header) ? Above.TITLE : Above.UNCLEAR;
    }

    private boolean isATitle(Row row, Row header) {
        return row.cell(0).startsWith("#")
                || headings(row).isHeader()
                || (isAPhrase(row) && !isAPhrase(header))
                || (tableKind != TableKind.RIDDLES
                        && !hasAFigure(row)
                        && row.cells().size() < tableKind.required());
    }

    private boolean isAPhrase(Row row) {
        return file.text().lines().skip(row.line() - 1L).limit(1).anyMatch(PHRASE.asMatchPredicate());
    }

    private boolean fillsItsColumns(Row row, Row header) {
        Function<Column, String> cell = column -> headings(header).places(column).stream()
                .map(row::cell)
                .findFirst()
                .orElse("");
        return switch (tableKind) {
            case MONSTERS -> Entry.whole(cell.apply(Column.HP)) >= 0 && Entry.whole(cell.apply(Column.ATTACK)) >= 0;
            case ITEMS -> Sheet.kind(cell.apply(Column.KIND)).isPresent();
            case RIDDLES, ROOMS -> !cell.apply(Column.ANSWER).isEmpty();
        };
    }

    /** The row's question or description. */
    private String textOf(Row row, Row header) {
        return headings(header).places(tableKind.columns().get(0)).stream()
                .map(row::cell)
                .findFirst()
                .orElse("");
    }

    /** Stricter than at the top, since any entry of a long table might be mistaken for it. */
    private boolean isAllHeadings(Row row) {
        return row.cells().size() >= tableKind.required()
                && row.cells().stream().allMatch(cell -> cell.length() <= LONGEST_HEADING && Entry.whole(cell) < 0)
                && (tableKind == TableKind.ROOMS
                        ? headings(row).isUsualHeader()
                        : headings(row).isHeader());
    }

    private boolean isWordsAlone(Row row) {
        boolean capitals = startsWithACapital(row.cell(0));
        String words = capitals ? "[\\p{L}\\p{M}#_]{0,20}( [\\p{L}\\p{M}]{1,12})?" : "[\\p{L}\\p{M}#_]{0,20}";

        return row.cells().stream()
                .allMatch(cell -> cell.matches(words) && (cell.isEmpty() || startsWithACapital(cell) == capitals));
    }

    private static boolean startsWithACapital(String cell) {
        return !cell.isEmpty() && !Character.isLowerCase(cell.charAt(0));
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
        return new Headings(tableKind, row.cells());
    }
}
