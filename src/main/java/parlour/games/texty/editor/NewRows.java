package parlour.games.texty.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.games.texty.pack.Column;
import parlour.games.texty.pack.Draft;
import parlour.games.texty.pack.Inspection;
import parlour.games.texty.pack.PackFiles;
import parlour.games.texty.pack.Sheet;
import parlour.games.texty.pack.TableKind;

/**
 * Rows that were pasted or imported, as the game understood them, before they are added to a sheet.
 *
 * @param sheet has those rows alone, under the columns of the sheet that they are for
 * @param problems by row
 * @param unused the headings of any columns that have no place there
 */
public record NewRows(Sheet sheet, Map<Integer, String> problems, List<String> unused) {
    /**
     * Reads them in any form that a pack's file may have.
     *
     * @throws PackException if the bytes are not text
     */
    public static NewRows read(byte[] bytes, Sheet target) {
        TableKind table = target.tableKind();
        Sheet source = new PackFiles(Map.of(table.file(), bytes)).draft().sheet(table);
        List<Optional<Integer>> places = IntStream.range(0, source.header().size())
                .mapToObj(place -> placeIn(target, source, place))
                .toList();
        Sheet sheet = new Sheet(
                table,
                List.of(),
                target.header(),
                source.rows().stream().map(row -> moved(row, places, target)).toList());
        return new NewRows(
                sheet,
                Inspection.of(Draft.empty().with(sheet)).findings().stream()
                        .filter(finding -> finding.row() >= 0)
                        .collect(Collectors.toMap(
                                Inspection.Finding::row,
                                finding -> finding.fault().advice(),
                                (first, later) -> first)),
                IntStream.range(0, places.size())
                        .filter(place -> places.get(place).isEmpty())
                        .mapToObj(source.header()::get)
                        .toList());
    }

    public Sheet addedTo(Sheet target) {
        return new Sheet(
                target.tableKind(),
                target.titles(),
                target.header(),
                Stream.concat(target.rows().stream(), sheet.rows().stream()).toList());
    }

    /** By its meaning or its heading. A column with no heading goes where it would land in a spreadsheet. */
    private static Optional<Integer> placeIn(Sheet target, Sheet source, int place) {
        String heading = source.header().get(place);
        Optional<Column> column = source.columnAt(place);
        if (column.isPresent()) {
            List<Integer> same = placesOf(target, column);
            return Optional.of(
                    same.get(Math.min(same.size() - 1, placesOf(source, column).indexOf(place))));
        }
        int found = heading.matches("Column \\d+") ? place : target.header().indexOf(heading);
        return Optional.of(found)
                .filter(each -> each >= 0 && each < target.header().size());
    }

    private static List<Integer> placesOf(Sheet sheet, Optional<Column> column) {
        return IntStream.range(0, sheet.header().size())
                .filter(place -> sheet.columnAt(place).equals(column))
                .boxed()
                .toList();
    }

    /** Several cells for one place, such as a third hint, are joined by bars. */
    private static List<String> moved(List<String> row, List<Optional<Integer>> places, Sheet target) {
        return IntStream.range(0, target.header().size())
                .mapToObj(place -> IntStream.range(0, row.size())
                        .filter(from -> places.get(from).equals(Optional.of(place))
                                && !row.get(from).isBlank())
                        .mapToObj(row::get)
                        .collect(Collectors.joining(" | ")))
                .toList();
    }
}
