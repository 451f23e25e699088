package parlour.games.texty.pack;

import java.util.List;
import java.util.Map;

/**
 * A file's cells before they mean anything, with the columns that the game does not know.
 *
 * @param titles the rows above the header that are no entries
 * @param header as written, or the classic columns' titles for a file without one
 * @param places where in the header each known column is
 * @param rows the entries that fit the header
 * @param misfits the other entries, each of which is a fault
 */
record Table(
        String file,
        boolean headed,
        List<Row> titles,
        List<String> header,
        Map<Column, List<Integer>> places,
        List<Row> rows,
        List<Row> misfits) {
    /** Nothing if the table lacks the column, and several places if it repeats. */
    List<Integer> places(Column column) {
        return places.getOrDefault(column, List.of());
    }
}
