package parlour.storage.history;

import java.sql.SQLException;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.core.Player;
import parlour.core.RulesKey;
import parlour.history.Rivalry;
import parlour.storage.tables.MatchRows;
import parlour.storage.tables.PlayerRows;
import parlour.storage.tables.Sql;

/** Reads the running totals, which have a row for each set of rules and pair of players however many matches they played. */
final class Pairings {
    /** As the index {@code matches_decided} has it. */
    static final String DECIDED = "status IN ('WON_BY_ONE', 'WON_BY_TWO', 'DRAWN')";

    private static final long UNKNOWN = -1;

    private Pairings() {}

    /** Those who are in any match, by name. */
    static List<Player> players(Sql sql) throws SQLException {
        Map<Long, Player> all = PlayerRows.all(sql);
        all.keySet()
                .retainAll(sql.list(
                        "SELECT player_1 FROM pairings UNION SELECT player_2 FROM pairings", row -> row.getLong(1)));
        return all.values().stream()
                .sorted(Comparator.comparing(Player::name, Collator.getInstance())
                        .thenComparing(Player::computer))
                .toList();
    }

    static List<RulesKey> played(Sql sql) throws SQLException {
        return sql.list("SELECT DISTINCT game, mode, rules FROM pairings", MatchRows::key);
    }

    static Optional<Rivalry> main(Sql sql, String game, Player person) throws SQLException {
        long own = PlayerRows.refOf(sql, person).orElse(UNKNOWN);
        // Looking for their own last match could mean reading everyone's.
        Optional<Long> last = sql.first(
                "SELECT iif(player_1 = ?1, player_2, player_1) FROM (SELECT player_1, player_2 FROM matches INDEXED BY matches_decided WHERE game = ?2 AND "
                        + DECIDED + " ORDER BY played_at DESC, ref DESC LIMIT 1) WHERE ?1 IN (player_1, player_2)",
                row -> row.getLong(1),
                own,
                game);
        Optional<Long> most = sql.first("""
        SELECT iif(player_1 = ?1, player_2, player_1) FROM pairings
        WHERE game = ?2 AND ?1 IN (player_1, player_2) AND won_1 + won_2 + drawn > 0
        GROUP BY 1 ORDER BY sum(won_1 + won_2 + drawn) DESC LIMIT 1""", row -> row.getLong(1), own, game);
        Long opponent = last.or(() -> most).orElse(null);
        if (opponent == null) {
            return Optional.empty();
        }
        String name = sql.first("SELECT name FROM players WHERE ref = ?", row -> row.getString(1), opponent)
                .orElse("");
        return Optional.of(between(sql, game, own, opponent, person.name(), name));
    }

    static Rivalry between(Sql sql, String game, Player player, Player opponent) throws SQLException {

        return between(
                sql,
                game,
                PlayerRows.refOf(sql, player).orElse(UNKNOWN),
                PlayerRows.refOf(sql, opponent).orElse(UNKNOWN),
                player.name(),
                opponent.name());
    }

    private static Rivalry between(Sql sql, String game, long player, long opponent, String name, String opponentName)
            throws SQLException {
        return sql.list(
                        """
                SELECT sum(iif(player_1 = ?1, won_1, won_2)), sum(iif(player_1 = ?1, won_2, won_1)), sum(drawn)
                FROM pairings WHERE (player_1, player_2) IN (VALUES (?1, ?2), (?2, ?1)) AND game = ?3""",
                        row -> new Rivalry(name, opponentName, row.getInt(1), row.getInt(2), row.getInt(3)),
                        player,
                        opponent,
                        game)
                .get(0);
    }
}
