package parlour.storage.history;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.core.RulesKey;
import parlour.history.FactCounts;
import parlour.storage.tables.Sql;

/** Counts facts in one pass over a game's rounds. Naming the values spares the sort that grouping would need. */
final class FactCountsSelect {
    /** SQLite takes a bare column from the row that holds the maximum. */
    private static final String LONGEST_OF_EACH_SEED =
            "SELECT ref FROM (SELECT ref, max(rounds) FROM matches WHERE game = ? AND mode = ? AND rules = ? GROUP BY seed)";

    private FactCountsSelect() {}

    static FactCounts of(Sql sql, RulesKey rules, List<FactCounts.Mark> marks) throws SQLException {
        StringBuilder query = new StringBuilder("SELECT count(*)");
        List<Object> values = new ArrayList<>();
        for (FactCounts.Mark mark : marks) {
            query.append(", count(*) FILTER (WHERE fact_")
                    .append(mark.index() + 1)
                    .append(" = ?)");
            values.add(mark.fact().plain());
        }
        query.append(" FROM rounds WHERE match IN (" + LONGEST_OF_EACH_SEED + ")");
        List<Object> key = List.of(rules.game(), rules.mode(), rules.version());
        values.addAll(key);
        long all = sql.number(
                "SELECT coalesce(sum(rounds), 0) FROM pairings WHERE game = ? AND mode = ? AND rules = ?",
                key.toArray());
        return sql.list(query.toString(), row -> read(row, marks, all), values.toArray())
                .get(0);
    }

    private static FactCounts read(ResultSet row, List<FactCounts.Mark> marks, long all) throws SQLException {
        Map<FactCounts.Mark, Long> counts = new HashMap<>();
        for (int i = 0; i < marks.size(); i++) {
            counts.put(marks.get(i), row.getLong(i + 2));
        }
        return new FactCounts(counts, all - row.getLong(1));
    }
}
