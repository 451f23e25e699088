package parlour.match;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A deleted match as the store held it, uninterpreted, so that undoing needs neither its game nor a replay. */
public record Deleted(String matchId, List<Row> rows) {
    /** One row's values by column. */
    public record Row(String table, Map<String, @Nullable Object> values) {}

    public Deleted {
        rows = List.copyOf(rows);
    }
}
