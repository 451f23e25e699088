package parlour.games.texty.pack;

import java.util.List;
import java.util.Map;

/**
 * A file's cells before they mean anything, with the columns that the game does not know.
 *
 * @param header as written, or the classic columns' titles for a file without one
 * @param places where in the header each known column is
 */
record Table(String file, List<String> header, Map<Column, List<Integer>> places, List<Row> rows) {
    /** What a row holds under a column: nothing if the table lacks it, several cells if it repeats. */
    List<String> cells(Row row, Column column) {
        return places.getOrDefault(column, List.of()).stream().map(row::cell).toList();
    }
}
