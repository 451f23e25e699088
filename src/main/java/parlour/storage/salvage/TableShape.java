package parlour.storage.salvage;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlour.storage.tables.Sql;

/**
 * How one table's rows look on a page.
 *
 * @param types each stored column's declared type, which is empty for one that takes anything
 * @param keyIsRowid whether the first column is the rowid, which is stored beside the row and not in it
 */
record TableShape(String name, boolean hasRowid, List<String> types, boolean keyIsRowid) {
    static List<TableShape> allOf(Sql sql) throws SQLException {
        List<TableShape> shapes = new ArrayList<>();
        for (Map.Entry<String, Boolean> table : sql.list(
                "SELECT name, NOT wr FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
                row -> Map.entry(row.getString(1), row.getBoolean(2)))) {
            List<String> types =
                    sql.list("SELECT type FROM pragma_table_info(?)", row -> row.getString(1), table.getKey());
            shapes.add(new TableShape(
                    table.getKey(),
                    table.getValue(),
                    types,
                    table.getValue() && types.get(0).equals("INTEGER")));
        }
        return shapes;
    }

    boolean fits(RawRows.Raw row) {
        return hasRowid == (row.rowid() != null)
                && row.values().size() == types.size()
                && IntStream.range(0, types.size())
                        .allMatch(i -> fits(i, row.values().get(i)));
    }

    void insert(Sql sql, RawRows.Raw row) throws SQLException {
        @Nullable Object[] values = row.values().toArray();
        if (keyIsRowid) {
            values[0] = row.rowid();
        }
        sql.update("INSERT OR IGNORE INTO " + name + " VALUES (" + Sql.marks(values.length) + ")", values);
    }

    private boolean fits(int column, @Nullable Object value) {
        if (column == 0) {
            return keyIsRowid ? value == null : value != null && isOfType(0, value);
        }
        return value == null || isOfType(column, value);
    }

    private boolean isOfType(int column, Object value) {
        return types.get(column).isEmpty() || types.get(column).equals(value instanceof Long ? "INTEGER" : "TEXT");
    }
}
