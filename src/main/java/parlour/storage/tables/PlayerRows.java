package parlour.storage.tables;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import parlour.core.Lineup;
import parlour.core.Names;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.match.StoreException;
import parlour.storage.json.Json;

/** Finds, adds and renames the players of stored matches. */
public final class PlayerRows {
    /** The ref of the second player, where one plays alone. */
    public static final long NO_ONE = 0;

    private static final String PLAYERS_OF_MATCH = """
            SELECT player_1, name_1, computer_1 NOTNULL, game, started_at FROM matches WHERE ref = ?1 UNION ALL
            SELECT player_2, name_2, computer_2 NOTNULL, game, started_at FROM matches WHERE ref = ?1 AND player_2 <> ?2""";

    private record Known(long ref, String name) {}

    private record InMatch(long ref, Player player, long playedAt) {}

    private PlayerRows() {}

    /** Everyone, by ref. A computer's parameters are its matches' and are left out. */
    public static Map<Long, Player> all(Sql sql) throws SQLException {
        Map<Long, Player> players = new LinkedHashMap<>();
        sql.each(
                "SELECT ref, id, name, name_key IS NULL FROM players ORDER BY played_at DESC, name_key",
                row -> Map.entry(
                        row.getLong(1), new Player(row.getString(2), row.getString(3), row.getBoolean(4), Map.of())),
                player -> players.put(player.getKey(), player.getValue()));
        return players;
    }

    /** The player's ref, if the history knows them. */
    public static Optional<Long> refOf(Sql sql, Player player) throws SQLException {
        return find(sql, player).map(Known::ref);
    }

    /** Finds each player, adds those who are new, and notes that they played then. */
    public static Seating seat(Sql sql, Lineup lineup, long playedAt) throws SQLException {
        Seating.Seated one = seat(sql, lineup.in(Seat.ONE), playedAt);
        if (lineup.players().size() == 1) {
            return new Seating(one, Seating.Seated.EMPTY);
        }
        Seating.Seated two = seat(sql, lineup.in(Seat.TWO), playedAt);
        if (!Names.same(one.name(), two.name())) {
            return new Seating(one, two);
        }
        // Someone has since been given the other's name, so only the names as they were can tell the two apart.
        return seat(
                sql,
                new Lineup(lineup.players().stream()
                        .map(player -> player.computer() ? player : Player.person("", player.name()))
                        .toList()),
                playedAt);
    }

    /** Gives a person another name. If someone has it already, the two become one. Returns how many matches changed. */
    public static int rename(Sql sql, long ref, String to) throws SQLException {
        long kept = refOf(sql, Player.person("", to)).orElse(ref);
        int changed = move(sql, ref, kept, to, "TRUE");
        sql.update(
                "UPDATE players SET name = ?, name_key = ?, played_at = (SELECT max(played_at) FROM players WHERE ref IN (?, ?)) WHERE ref = ?",
                to,
                Names.key(to),
                ref,
                kept,
                kept);
        sql.update("DELETE FROM players WHERE ref = ? AND ref <> ?", ref, kept);
        forgetUnusedSentences(sql);
        return changed;
    }

    /** They would keep a name that has gone from everywhere else. */
    public static void forgetUnusedSentences(Sql sql) throws SQLException {
        sql.update("DELETE FROM sentences WHERE ref NOT IN (SELECT DISTINCT sentence FROM rounds)");
    }

    /** For a match whose rows were away while its players were renamed, merged or lost. */
    public static void catchUp(Sql sql, long match) throws SQLException {
        for (InMatch stored : sql.list(PLAYERS_OF_MATCH, PlayerRows::inMatch, match, NO_ONE)) {
            Optional<Known> kept =
                    sql.first("SELECT ref, name FROM players WHERE ref = ?", PlayerRows::known, stored.ref());
            Known now =
                    kept.isPresent() ? kept.get() : findOrAdd(sql, stored.player(), stored.ref(), stored.playedAt());
            if (now.ref() != stored.ref()
                    || !Names.same(now.name(), stored.player().name())) {
                move(sql, stored.ref(), now.ref(), now.name(), "ref = " + match);
            }
        }
    }

    static Map<String, String> parameters(String json) {
        try {
            return Json.MAPPER.readerForMapOf(String.class).readValue(json);
        } catch (IOException e) {
            throw new StoreException("trouble.setup").because(e);
        }
    }

    private static Seating.Seated seat(Sql sql, Player player, long playedAt) throws SQLException {
        Known known = findOrAdd(sql, player, null, playedAt);
        sql.update("UPDATE players SET played_at = ?1 WHERE ref = ?2 AND played_at < ?1", playedAt, known.ref());
        // A match keeps the spelling that was typed for it, unless the person has another name by now.
        return new Seating.Seated(
                known.ref(),
                player.computer() || Names.same(known.name(), player.name()) ? player.name() : known.name(),
                player.computer() ? Json.write(player.parameters()) : null);
    }

    /** By id, or failing that, a person by name. A person and a computer are never one, whatever they are called. */
    private static Optional<Known> find(Sql sql, Player player) throws SQLException {
        return sql.first(
                "SELECT ref, name FROM players WHERE (id = ?1 AND (name_key IS NULL) = ?2) OR name_key = ?3 ORDER BY id = ?1 DESC",
                PlayerRows::known,
                player.id(),
                player.computer(),
                nameKey(player));
    }

    private static Known findOrAdd(Sql sql, Player player, @Nullable Long ref, long playedAt) throws SQLException {
        Optional<Known> known = find(sql, player);
        if (known.isPresent()) {
            return known.get();
        }
        String id = player.id().isEmpty() ? UUID.randomUUID().toString() : player.id();
        sql.update(
                "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?)",
                ref,
                id,
                player.name(),
                nameKey(player),
                player.computer() ? null : PersonRows.leastUsedColour(sql).name(),
                playedAt);
        return new Known(sql.number("SELECT ref FROM players WHERE id = ?", id), player.name());
    }

    private static int move(Sql sql, long from, long to, String name, String matches) throws SQLException {
        int changed = 0;
        for (String seat : List.of("1", "2")) {
            String set = " SET player_" + seat + " = ?1, name_" + seat + " = ?2 WHERE ";
            String theirs = "player_" + seat + " = ?3 AND " + matches;
            sql.update(
                    "UPDATE rounds" + set + "match IN (SELECT ref FROM matches WHERE " + theirs + ")", to, name, from);
            changed += sql.update("UPDATE matches" + set + theirs, to, name, from);
        }
        return changed;
    }

    private static @Nullable String nameKey(Player player) {
        return player.computer() ? null : Names.key(player.name());
    }

    private static InMatch inMatch(ResultSet row) throws SQLException {
        String name = row.getString(2);
        Player player = row.getBoolean(3) ? Player.computer(row.getString(4), name, Map.of()) : Player.person("", name);
        return new InMatch(row.getLong(1), player, row.getLong(5));
    }

    private static Known known(ResultSet row) throws SQLException {
        return new Known(row.getLong(1), row.getString(2));
    }
}
