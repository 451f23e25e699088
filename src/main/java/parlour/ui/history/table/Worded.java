package parlour.ui.history.table;

import java.util.List;

/** What one row says in each column, as a cell and as a caption. */
record Worded(List<Column.Entry> cells, List<String> captions) {
    static <T> Worded of(T row, List<? extends Column<T, ?>> columns) {
        return new Worded(
                columns.stream().map(column -> column.entry().apply(row)).toList(),
                columns.stream().map(column -> column.caption().apply(row)).toList());
    }

    String whole() {
        return String.join(" · ", cells.stream().map(Column.Entry::text).toList());
    }
}
