package parlour.games.texty.pack;

import java.util.List;

/**
 * A table file's name and the columns that the game knows.
 *
 * @param required how many of the columns, from the first, a table must have
 * @param classic how many of the columns, from the first, a table without a header has
 */
record Layout(String file, List<Column> columns, int required, int classic) {
    /** One known heading is not enough where there could be two, since "question" may be a riddle's answer. */
    boolean isHeader(Row row) {
        long known = columns.stream()
                .filter(column -> row.cells().stream().anyMatch(column::isCalled))
                .count();
        return known >= Math.min(2, columns.size());
    }
}
