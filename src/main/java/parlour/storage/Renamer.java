package parlour.storage;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import parlour.core.Game;
import parlour.core.Lineup;
import parlour.core.Names;
import parlour.core.Player;
import parlour.core.Round;
import parlour.core.Seat;
import parlour.match.MatchSummary;
import parlour.match.Status;
import parlour.match.StoreException;
import parlour.words.Summaries;

/** Gives a person another name in every match, setup and round. Call inside a transaction. */
final class Renamer {
    private static final int SETUPS_KEPT = 100;

    private final List<Game<?, ?, ?>> games;
    private final Summaries summaries;
    private final String from;
    private final String to;
    private final Map<List<String>, String> setups = new HashMap<>();

    Renamer(List<Game<?, ?, ?>> games, String from, String to) {
        this.games = games;
        this.from = from;
        this.to = to;
        summaries = new Summaries(games, Locale.ROOT);
    }

    /** {@code claim} takes an unfinished match, or fails if it is being played. Gives how many matches changed. */
    int run(Sql sql, Consumer<String> claim) throws SQLException {
        List<Long> refs = new ArrayList<>();
        for (String spelling : sql.list(
                "SELECT player_1 FROM pairings UNION SELECT player_2 FROM pairings", row -> row.getString(1))) {
            if (Names.same(spelling, from)) {
                refs.addAll(sql.list(
                        "SELECT ref FROM matches WHERE (player_1 = ?1 AND NOT computer_1) OR (player_2 = ?1 AND NOT computer_2)",
                        row -> row.getLong(1),
                        spelling));
            }
        }
        for (long ref : refs) {
            rename(sql, ref, claim);
        }
        long lastPlayed = sql.number(
                "SELECT coalesce(max(played_at), 0) FROM people WHERE name_key IN (?, ?)",
                Names.key(from),
                Names.key(to));
        sql.update("DELETE FROM people WHERE name_key = ?", Names.key(from));
        sql.update("REPLACE INTO people VALUES (?, ?, ?)", Names.key(to), to, lastPlayed);
        // The triggers that keep these totals take a match's players to be fixed.
        sql.script("""
                DELETE FROM pairings;
                INSERT INTO pairings SELECT game, player_1, player_2, count(*), sum(rounds), sum(status = 'WON_BY_ONE'),
                    sum(status = 'WON_BY_TWO'), sum(status = 'DRAWN') FROM matches GROUP BY 1, 2, 3""");
        return refs.size();
    }

    private void rename(Sql sql, long ref, Consumer<String> claim) throws SQLException {
        Map.Entry<MatchSummary, String> stored = sql.list(
                        "SELECT * FROM matches WHERE ref = ?",
                        row -> Map.entry(MatchRows.summary(row), row.getString("setup")),
                        ref)
                .get(0);
        MatchSummary match = stored.getKey();
        if (match.standing().status() == Status.UNFINISHED) {
            claim.accept(match.id());
        }
        Seat seat = Names.same(match.lineup().one().name(), from) ? Seat.ONE : Seat.TWO;
        Player other = match.lineup().in(seat.other());
        if (Names.same(other.name(), to)) {
            throw new StoreException("trouble.haveMet", from, other.name());
        }
        Lineup renamed = seat.pick(new Lineup(Player.person(to), other), new Lineup(other, Player.person(to)));
        String column = "player_" + seat.number();
        String before = match.lineup().name(seat);
        sql.update(
                "UPDATE matches SET " + column + " = ?, setup = ? WHERE ref = ?",
                to,
                setup(match.game(), stored.getValue(), before, renamed),
                ref);
        sql.update("UPDATE rounds SET " + column + " = ? WHERE match = ?", to, ref);
        for (Round round :
                sql.list("SELECT * FROM rounds WHERE match = ? AND instr(summary, ?)", MatchRows::round, ref, before)) {
            sql.update(
                    "UPDATE rounds SET summary = coalesce(?, summary) WHERE match = ? AND number = ?",
                    summaries.of(match.game(), round, renamed::name).orElse(null),
                    ref,
                    round.number());
        }
    }

    /** Most matches repeat a few setups. */
    private String setup(String gameId, String json, String before, Lineup renamed) {
        Game<?, ?, ?> game = games.stream()
                .filter(known -> known.id().equals(gameId))
                .findFirst()
                .orElseThrow(() -> new StoreException("trouble.unknownGame", gameId));
        if (setups.size() == SETUPS_KEPT) {
            setups.clear();
        }
        return setups.computeIfAbsent(
                List.of(gameId, json), absent -> SetupJson.renamed(game, json, before, to, renamed));
    }
}
