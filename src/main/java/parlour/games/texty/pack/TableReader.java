package parlour.games.texty.pack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads any of a pack's tables, as Notepad or a spreadsheet saved it, given its columns. */
final class TableReader {
    /** A header may follow a few lines of title. */
    private static final int HEADER_WITHIN = 6;

    /** A comment, or a phrase such as "Riddles, by Ann". */
    private static final Pattern PROSE = Pattern.compile("#.*|(?:[^\\t,;]++|[,;] )*+[,;]*");

    private final TextFile file;
    private final TableKind layout;
    private final Faults faults;

    private TableReader(TextFile file, TableKind layout, Faults faults) {
        this.file = file;
        this.layout = layout;
        this.faults = faults;
    }

    /** Rows that do not fit the columns are noted as faults and set apart. */
    static Table read(TextFile file, TableKind layout, Faults faults) {
        return new TableReader(file, layout, faults).read();
    }

    private Table read() {
        List<Row> rows = split();
        Optional<Row> header = header(rows);
        List<String> headings = header.map(Row::cells)
                .orElse(layout.columns().stream()
                        .limit(layout.classic())
                        .map(Column::title)
                        .toList());
        int headerLine = header.map(Row::line).orElse(0);
        int before = faults.count();
        Map<Column, List<Integer>> places = places(headings, headerLine);
        boolean usable = faults.count() == before;
        Table table = new Table(file.name(), new ArrayList<>(), headings, places, new ArrayList<>(), new ArrayList<>());
        int firstEntry = header.isPresent() || layout.classic() == 1
                ? 0
                : rows.stream()
                        .filter(TableReader::isDivided)
                        .findFirst()
                        .map(Row::line)
                        .orElse(0);
        for (Row row : rows) {
            if (row.line() < firstEntry) {
                faults.add(file.name(), row.line(), "row.title");
                table.misfits().add(row);
            } else if (row.line() < headerLine && isTitle(row, headings.size())) {
                table.titles().add(row);
            } else if (!isHeading(row, headings, headerLine)) {
                (usable && fits(row, headings, headerLine) ? table.rows() : table.misfits()).add(row);
            }
        }
        return table;
    }

    /** Files joined end to end repeat their header. With one column, a repeat cannot be told from an entry, and is kept. */
    private static boolean isHeading(Row row, List<String> headings, int headerLine) {
        return row.cells().equals(headings) && (headings.size() > 1 || row.line() == headerLine);
    }

    private boolean fits(Row row, List<String> headings, int headerLine) {
        if (row.line() < headerLine) {
            faults.add(file.name(), row.line(), "row.early", headerLine);
        } else if (row.unclosed()) {
            faults.add(file.name(), row.line(), "row.unclosed");
        } else if (row.cells().size() > headings.size()) {
            String key = headerLine > 0 ? "row.long" : "row.long.classic";
            faults.add(file.name(), row.line(), key, row.cells().size(), String.join(", ", headings));
        } else {
            return true;
        }
        return false;
    }

    /** Sorting a sheet can lift entries above its header, and they must not pass for a title and be lost. */
    private boolean isTitle(Row row, int columns) {
        return columns == 1
                || row.cells().size() < columns
                || file.text().lines().skip(row.line() - 1L).limit(1).anyMatch(PROSE.asMatchPredicate());
    }

    private Map<Column, List<Integer>> places(List<String> headings, int line) {
        Map<Column, List<Integer>> places = new LinkedHashMap<>();
        for (Column column : layout.columns()) {
            List<Integer> found = IntStream.range(0, headings.size())
                    .filter(index -> column.isCalled(headings.get(index)))
                    .boxed()
                    .sorted(Comparator.comparingInt(index -> Column.numberIn(headings.get(index))))
                    .toList();
            if (found.isEmpty() && layout.columns().indexOf(column) < layout.required()) {
                faults.add(file.name(), line, "header.lacks", column.title());
            } else if (found.size() > 1 && !column.repeats()) {
                faults.add(file.name(), line, "header.twice", column.title());
            }
            places.put(column, found);
        }
        return places;
    }

    private Optional<Row> header(List<Row> rows) {
        return rows.stream().limit(HEADER_WITHIN).filter(layout::isHeader).findFirst();
    }

    /** A header shows the separator. Without one the rows' shapes must. */
    private List<Row> split() {
        Map<Separator, List<Row>> readings = new EnumMap<>(Separator.class);
        for (Separator each : Separator.values()) {
            List<Row> rows = each.split(file);
            if (header(rows).filter(row -> row.cells().size() > 1).isPresent()) {
                return rows;
            }
            readings.put(each, rows);
        }
        return readings.getOrDefault(byShape(readings), List.of());
    }

    private Separator byShape(Map<Separator, List<Row>> readings) {
        if (layout.classic() == 1) {
            // In a list of sentences, commas and semicolons are punctuation.
            return Stream.of(Separator.values())
                    .filter(each -> each.endsEveryLineOf(file))
                    .findFirst()
                    .orElse(Separator.TAB);
        }
        // Prose holds commas and semicolons but no tabs, so tabs need not be the best fit.
        List<Row> tabbed = readings.getOrDefault(Separator.TAB, List.of());
        if (2 * tabbed.stream().filter(TableReader::isDivided).count() >= tabbed.size()) {
            return Separator.TAB;
        }
        return Stream.of(Separator.values())
                .max(Comparator.comparingInt(each -> readings.getOrDefault(each, List.of()).stream()
                        .mapToInt(this::fit)
                        .sum()))
                .orElseThrow();
    }

    private int fit(Row row) {
        if (!isDivided(row) || row.unclosed()) {
            return 0;
        }
        return row.cells().size() >= layout.required() && row.cells().size() <= layout.classic() ? 2 : 1;
    }

    private static boolean isDivided(Row row) {
        return row.cells().stream().filter(cell -> !cell.isEmpty()).count() > 1;
    }
}
