package parlour.storage.history;

import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import parlour.core.Outcome;
import parlour.core.Player;
import parlour.core.RulesKey;
import parlour.history.RecordHolder;
import parlour.history.RecordKind;
import parlour.history.RoundFilter;
import parlour.history.Statistics;
import parlour.history.StatisticsBuilder;
import parlour.storage.tables.PlayerRows;
import parlour.storage.tables.Sql;

/** Works out the statistics of a filter's matches. */
final class StatisticsSelect {
    private StatisticsSelect() {}

    private record Ending(String game, Player one, @Nullable Player two, Outcome outcome, Instant at) {}

    private record Totals(int matches, long rounds) {}

    static Statistics of(Sql sql, Sentences sentences, RoundFilter filter, List<RecordKind> kinds) throws SQLException {
        Conditions conditions = new Conditions(sql, filter, sentences);
        Map<Long, Player> players = PlayerRows.all(sql);
        Player chosen = players.values().stream()
                .filter(player -> player.id().equals(filter.player()))
                .findFirst()
                .orElse(null);
        StatisticsBuilder book = new StatisticsBuilder(chosen, ZoneId.systemDefault());
        Clause finished =
                conditions.onMatches().and(Clause.of(Pairings.DECIDED)).within("""
                SELECT game, player_1, player_2, (status = 'WON_BY_ONE') - (status = 'WON_BY_TWO'), played_at
                FROM matches WHERE\s""", " ORDER BY played_at, ref");
        sql.each(
                finished.text(),
                row -> new Ending(
                        row.getString(1),
                        Objects.requireNonNull(players.get(row.getLong(2))),
                        players.get(row.getLong(3)),
                        outcome(row.getInt(4)),
                        Instant.ofEpochMilli(row.getLong(5))),
                ending -> book.enter(ending.game(), ending.one(), ending.two(), ending.outcome(), ending.at()),
                finished.arguments());

        Clause sums = conditions.onMatches().within("SELECT count(*), sum(rounds) FROM matches WHERE ", "");
        Totals totals = sql.list(sums.text(), row -> new Totals(row.getInt(1), row.getLong(2)), sums.arguments())
                .get(0);
        return book.close(totals.matches(), totals.rounds(), records(sql, sentences, filter, kinds));
    }

    static List<RecordHolder> records(Sql sql, Sentences sentences, RoundFilter filter, List<RecordKind> kinds)
            throws SQLException {
        List<RecordHolder> records = new ArrayList<>();
        List<RulesKey> played = Pairings.played(sql);
        for (RecordKind kind : kinds) {
            String game = kind.rules().game();
            if (played.contains(kind.rules())
                    && (filter.games().isEmpty() || filter.games().contains(game))) {
                records.addAll(best(sql, new Conditions(sql, filter.ofGame(game), sentences), kind));
            }
        }
        return records;
    }

    private static Outcome outcome(int forOne) {
        return forOne == 0 ? Outcome.DRAW : forOne > 0 ? Outcome.ONE : Outcome.TWO;
    }

    /** Beside {@code max}, SQLite gives the other columns from the first row that has that value. Nothing is no record. */
    private static List<RecordHolder> best(Sql sql, Conditions conditions, RecordKind kind) throws SQLException {
        Clause greatest = kind instanceof RecordKind.OfRound round
                ? conditions
                        .onRounds()
                        .within(
                                "SELECT max(" + RoundSelect.fact(round.index())
                                        + ") AS best, number AS round, match AS holder FROM rounds WHERE ",
                                "")
                : measure(conditions, ((RecordKind.OfMatch) kind).measure())
                        .within(
                                "SELECT max(",
                                ") AS best, 0 AS round, ref AS holder FROM matches WHERE " + Pairings.DECIDED)
                        .and(conditions.onMatches());
        Clause query = greatest.and(Clause.of(
                        "mode = ? AND rules = ?",
                        kind.rules().mode(),
                        kind.rules().version()))
                .within(
                        "SELECT best, round, " + MatchSelect.TABLE.columns() + " FROM (",
                        ") JOIN matches ON ref = holder WHERE best > 0");
        return sql.list(
                query.text(),
                row -> new RecordHolder(
                        kind, row.getLong(1), MatchSelect.TABLE.reader().read(row), row.getInt(2)),
                query.arguments());
    }

    /** A chosen player is measured by their own score and their own lead, and so is one who plays alone. */
    private static Clause measure(Conditions conditions, RecordKind.Measure measure) {
        return switch (measure) {
            case SCORE ->
                Objects.requireNonNullElse(
                        conditions.bySeat("score_1", "score_2"),
                        Clause.of("iif(player_2 = " + PlayerRows.NO_ONE + ", score_1, max(score_1, score_2))"));
            case MARGIN ->
                Objects.requireNonNullElse(
                        conditions.bySeat("score_1 - score_2", "score_2 - score_1"),
                        Clause.of("abs(score_1 - score_2)"));
            case LENGTH -> Clause.of("rounds");
        };
    }
}
