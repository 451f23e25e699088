package parlour.games.texty.pack;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads any of a pack's tables, as Notepad or a spreadsheet saved it, given its columns. */
final class TableReader {
    private static final Pattern JSON = Pattern.compile("\\s*+(\\[\\s*+)?[{\\[]\\s*+\"[^\"\\n]*+\"\\s*+[:,]");

    private final TextFile file;
    private final TableKind tableKind;
    private final Faults faults;
    private final int faultsBefore;

    private TableReader(TextFile file, TableKind tableKind, Faults faults) {
        this.file = file;
        this.tableKind = tableKind;
        this.faults = faults;
        faultsBefore = faults.count();
    }

    /** Rows that do not fit the columns are noted as faults and set apart. */
    static Table read(TextFile file, TableKind tableKind, Faults faults) {
        TableReader reader = new TableReader(file, tableKind, faults);
        HeaderFinder finder = new HeaderFinder(file, tableKind, reader.rows());
        return finder.header().map(header -> reader.withHeader(finder, header)).orElseGet(() -> reader.classic(finder));
    }

    private List<Row> rows() {
        TableSplitter splitter = new TableSplitter(file, tableKind);
        if (JSON.matcher(file.text()).lookingAt()) {
            faults.add(file.name(), 0, "file.json");
            return splitter.split(Separator.TAB);
        }
        List<Row> rows = splitter.rows();
        boolean lineEach = tableKind == TableKind.RIDDLES
                && rows.size() > 1
                && !file.text().contains("\t")
                && (2 * rows.stream().filter(Row::isDivided).count() <= rows.size()
                        || AlternateLines.askInTurn(file.text()))
                && rows.stream()
                        .limit(TableSplitter.HEADER_WITHIN)
                        .noneMatch(row -> new Headings(tableKind, row.cells()).isHeader());
        if (!lineEach) {
            return rows;
        }
        List<Row> lines = splitter.split(Separator.TAB);
        Optional<Row> unpaired = AlternateLines.firstUnpaired(lines);
        if (unpaired.isEmpty()) {
            return AlternateLines.paired(lines);
        }
        if (2 * rows.stream().filter(Row::isDivided).count() == rows.size()) {
            return rows;
        }
        faults.add(file.name(), unpaired.get().line(), "riddle.unpaired");
        return lines;
    }

    private Table withHeader(HeaderFinder finder, Row header) {
        Table table = emptyTable(header.cells(), header.line());
        boolean usable = faults.count() == faultsBefore;
        for (Row row : finder.rows()) {
            // Files joined end to end repeat their header. With one column, a repeat cannot be told from an entry.
            if (row.cells().equals(header.cells()) && (header.cells().size() > 1 || row.line() == header.line())) {
                continue;
            }
            switch (row.line() < header.line() ? finder.above(row, header) : HeaderFinder.Above.ENTRY) {
                case TITLE -> table.titles().add(row);
                case ENTRY -> (usable && fits(row, table, "row.long") ? table.rows() : table.misfits()).add(row);
                case UNCLEAR -> {
                    faults.add(file.name(), row.line(), "row.early", header.line());
                    table.misfits().add(row);
                }
            }
        }
        return table;
    }

    private Table classic(HeaderFinder finder) {
        List<String> headings = tableKind.columns().stream()
                .limit(tableKind.classic())
                .map(Column::title)
                .toList();
        Table table = emptyTable(headings, 0);
        boolean divided = tableKind.classic() > 1;
        finder.unknownHeader()
                .filter(row -> divided && faults.count() == faultsBefore)
                .ifPresent(row -> faults.add(
                        file.name(),
                        row.line(),
                        "header.unknown",
                        String.join(", ", headings.subList(0, tableKind.required()))));
        boolean usable = faults.count() == faultsBefore;
        int firstEntry = finder.rows().stream()
                .filter(row -> divided && row.isDivided())
                .mapToInt(Row::line)
                .findFirst()
                .orElse(0);
        for (Row row : finder.rows()) {
            if (usable && row.line() < firstEntry) {
                faults.add(file.name(), row.line(), "row.title");
                table.misfits().add(row);
            } else {
                (usable && fits(row, table, "row.long.classic") ? table.rows() : table.misfits()).add(row);
            }
        }
        return table;
    }

    private boolean fits(Row row, Table table, String tooLong) {
        if (row.unclosed()) {
            faults.add(file.name(), row.line(), "row.unclosed");
        } else if (row.cells().size() > table.header().size()) {
            faults.add(file.name(), row.line(), tooLong, row.cells().size(), String.join(", ", table.header()));
        } else {
            return true;
        }
        return false;
    }

    private Table emptyTable(List<String> header, int line) {
        Map<Column, List<Integer>> places = new LinkedHashMap<>();
        for (Column column : tableKind.columns()) {
            List<Integer> found = new Headings(tableKind, header).places(column);
            if (found.isEmpty() && tableKind.columns().indexOf(column) < tableKind.required()) {
                faults.add(file.name(), line, "header.lacks", column.title());
            } else if (found.size() > 1 && !column.repeats()) {
                faults.add(file.name(), line, "header.twice", column.title());
            }
            places.put(column, found);
        }
        return new Table(
                file.name(), line > 0, new ArrayList<>(), header, places, new ArrayList<>(), new ArrayList<>());
    }
}
