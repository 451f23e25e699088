package parlour.storage;

import java.sql.SQLException;
import java.text.Collator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import parlour.core.Names;
import parlour.history.Rivalry;

/** Reads the running totals, which have a row for each game and pair of names however many matches they played. */
final class Pairings {
    /** As the index {@code matches_decided} has it. */
    static final String DECIDED = "status IN ('WON_BY_ONE', 'WON_BY_TWO', 'DRAWN')";

    private Pairings() {}

    /** The stored spellings whose {@link Names#key} passes. SQLite itself folds the case of ASCII alone. */
    static List<String> spellings(Sql sql, Predicate<String> key) throws SQLException {
        return sql
                .list("SELECT player_1 FROM pairings UNION SELECT player_2 FROM pairings", row -> row.getString(1))
                .stream()
                .filter(name -> key.test(Names.key(name)))
                .toList();
    }

    static List<String> players(Sql sql) throws SQLException {
        Map<String, String> byKey = new TreeMap<>();
        spellings(sql, any -> true).forEach(name -> byKey.putIfAbsent(Names.key(name), name));
        return byKey.values().stream().sorted(Collator.getInstance()).toList();
    }

    static Optional<Rivalry> latest(Sql sql, String game) throws SQLException {
        List<Rivalry> last = sql.list(
                "SELECT player_1, player_2 FROM matches INDEXED BY matches_decided WHERE game = ? AND " + DECIDED
                        + " ORDER BY played_at DESC, ref DESC LIMIT 1",
                row -> new Rivalry(row.getString(1), row.getString(2), 0, 0, 0),
                game);
        return last.isEmpty() ? Optional.empty() : Optional.of(between(sql, game, last.get(0)));
    }

    /** Adds every finished match of these two to the rivalry. */
    static Rivalry between(Sql sql, String game, Rivalry pair) throws SQLException {
        List<Rivalry> all = sql.list(
                "SELECT player_1, player_2, won_1, won_2, drawn FROM pairings WHERE game = ?",
                row -> new Rivalry(row.getString(1), row.getString(2), row.getInt(3), row.getInt(4), row.getInt(5)),
                game);
        return all.stream().reduce(pair, Rivalry::plus);
    }
}
