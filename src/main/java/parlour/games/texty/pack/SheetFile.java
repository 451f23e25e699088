package parlour.games.texty.pack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.words.Formulas;

/** A sheet's file. It is read in any form that the game reads, and written in one: UTF-8 with a header. */
final class SheetFile {

    private SheetFile() {}

    /** Rows and headings that are out of place are noted as faults, and are given a place, so that none is lost. */
    static Sheet read(TextFile file, TableKind tableKind, Faults faults) {
        Table table = TableReader.read(file, tableKind, faults);
        List<Row> rows = Stream.concat(table.rows().stream(), table.misfits().stream())
                .sorted(Comparator.comparingInt(Row::line))
                .toList();
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        List<String> header = header(table, width);
        int written = header.size();
        Sheet full = Sheet.empty(tableKind);
        for (Column column : tableKind.columns()) {
            if (new Headings(tableKind, header).places(column).isEmpty()) {
                new Headings(tableKind, full.header())
                        .places(column)
                        .forEach(place -> header.add(full.header().get(place)));
            }
        }
        return new Sheet(
                tableKind,
                table.titles().stream()
                        .map(row -> String.join(", ", row.cells()))
                        .filter(title -> !title.startsWith("sep="))
                        .toList(),
                header,
                rows.stream()
                        .map(row -> IntStream.range(0, header.size())
                                .mapToObj(place -> place < written ? row.typed(place) : "")
                                .toList())
                        .toList());
    }

    /** Without the byte-order mark, Excel would take the text for the system's old encoding. */
    static String write(Sheet sheet, char separator) {
        StringBuilder text = new StringBuilder("\uFEFF");
        List<Boolean> wordy = IntStream.range(0, sheet.header().size())
                .mapToObj(place -> sheet.columnAt(place).filter(Column::isText).isPresent())
                .toList();
        sheet.titles().forEach(title -> text.append(cell(title, false)).append('\n'));
        Stream.concat(Stream.of(sheet.header()), sheet.rows().stream()).forEach(row -> {
            for (int place = 0; place < row.size(); place++) {
                text.append(cell(row.get(place), wordy.get(place))).append(place + 1 < row.size() ? separator : '\n');
            }
        });
        return text.toString();
    }

    /** The line on which {@link #write} starts each row. */
    static List<Integer> lines(Sheet sheet) {
        List<Integer> lines = new ArrayList<>();
        int line = sheet.titles().size() + 2;
        for (List<String> row : sheet.rows()) {
            lines.add(line);
            line += 1
                    + (int) row.stream()
                            .flatMapToInt(String::chars)
                            .filter(each -> each == '\n')
                            .count();
        }
        return lines;
    }

    private static List<String> header(Table table, int width) {
        List<String> header = new ArrayList<>(table.header());
        header.addAll(Collections.nCopies(Math.max(0, width - header.size()), ""));
        table.places().forEach((column, places) -> {
            for (int twin = 1; !column.repeats() && twin < places.size(); twin++) {
                header.set(places.get(twin), column.title() + " " + (twin + 1));
            }
        });
        for (int place = 0; place < header.size(); place++) {
            if (header.get(place).isEmpty()) {
                header.set(place, "Column " + (place + 1));
            }
        }
        return header;
    }

    private static String cell(String text, boolean wordy) {
        String guarded = wordy ? Apostrophes.guardText(text) : Apostrophes.guard(text);
        return needsQuotes(guarded) ? '"' + guarded.replace("\"", "\"\"") + '"' : guarded;
    }

    /** Spaces at either end would be cut. */
    private static boolean needsQuotes(String text) {
        return Formulas.needsQuotes(text)
                || (!text.isEmpty()
                        && (Character.isSpaceChar(text.charAt(0))
                                || Character.isSpaceChar(text.charAt(text.length() - 1))));
    }
}
