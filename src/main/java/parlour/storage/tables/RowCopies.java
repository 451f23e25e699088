package parlour.storage.tables;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.match.Deleted;
import parlour.match.StoreException;

/** Takes a match's rows out and puts them back, whatever columns they have and whatever is in them. */
public final class RowCopies {
    private RowCopies() {}

    public static Deleted remove(Sql sql, String matchId) throws SQLException {
        List<Deleted.Row> rows = new ArrayList<>(copy(sql, "matches", "id", matchId));
        if (rows.isEmpty()) {
            throw new StoreException("trouble.noSuchMatch", matchId);
        }
        Object ref = rows.get(0).values().get("ref");
        rows.addAll(copy(sql, "inputs", "match", ref));
        rows.addAll(copy(sql, "rounds", "match", ref));
        rows.addAll(copy(sql, "packs", "digest", rows.get(0).values().get("pack")));
        sql.update("DELETE FROM matches WHERE id = ?", matchId);
        return new Deleted(matchId, rows);
    }

    /** Says whether the match was missing. */
    public static boolean putBack(Sql sql, Deleted deleted) throws SQLException {
        if (sql.number("SELECT count(*) FROM matches WHERE id = ?", deleted.matchId()) > 0) {
            return false;
        }
        insert(sql, "matches", withFreeKey(sql, deleted.rows().get(0), "ref"));
        long ref = sql.number("SELECT ref FROM matches WHERE id = ?", deleted.matchId());
        for (Deleted.Row row : deleted.rows().subList(1, deleted.rows().size())) {
            Map<String, @Nullable Object> values = withFreeKey(sql, row, "id");
            values.replace("match", ref);
            insert(sql, row.table(), values);
        }
        PlayerRows.catchUp(sql, ref);
        return true;
    }

    private static List<Deleted.Row> copy(Sql sql, String table, String key, @Nullable Object value)
            throws SQLException {
        // This list leaves out generated columns, which cannot be inserted.
        List<String> columns = sql.list("SELECT name FROM pragma_table_info(?)", row -> row.getString(1), table);
        return sql.list(
                "SELECT * FROM " + table + " WHERE " + key + " = ?",
                row -> {
                    Map<String, @Nullable Object> values = new LinkedHashMap<>();
                    for (String column : columns) {
                        values.put(column, row.getObject(column));
                    }
                    return new Deleted.Row(table, values);
                },
                value);
    }

    /** A row keeps its key, and so its place in every order, unless a newer row has taken it. */
    private static Map<String, @Nullable Object> withFreeKey(Sql sql, Deleted.Row row, String key) throws SQLException {
        Map<String, @Nullable Object> values = new LinkedHashMap<>(row.values());
        if (values.containsKey(key)
                && sql.number("SELECT count(*) FROM " + row.table() + " WHERE " + key + " = ?", values.get(key)) > 0) {
            values.remove(key);
        }
        return values;
    }

    private static void insert(Sql sql, String table, Map<String, @Nullable Object> values) throws SQLException {
        sql.update(
                "INSERT INTO " + table + " (" + String.join(", ", values.keySet()) + ") VALUES ("
                        + Sql.marks(values.size()) + ") ON CONFLICT DO NOTHING",
                values.values().toArray());
    }
}
