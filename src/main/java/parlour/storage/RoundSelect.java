package parlour.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.history.PlayedRound;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;
import parlour.history.SortKey;

/** Builds the SQL for a query of rounds. */
final class RoundSelect {
    private static final Term ID = new Term("id", PlayedRound::id);
    private static final Term TIME =
            new Term("played_at", played -> played.playedAt().toEpochMilli());

    private final boolean ascending;
    private final List<Term> order;
    private final StringJoiner conditions = new StringJoiner(" AND ");
    private final List<Object> values = new ArrayList<>();

    /** One part of a sort key: how SQL computes it, and the same value for a round that has been read. */
    private record Term(String sql, Function<PlayedRound, Object> value) {}

    RoundSelect(RoundQuery query) {
        ascending = query.ascending();
        order = terms(query.key());
        RoundFilter filter = query.filter();
        // A unary plus keeps the planner from choosing that column's index over a better one.
        where("+id <= ?", filter.upToId());
        where("match = (SELECT ref FROM matches WHERE matches.id = ?)", filter.matchId());
        where(filter.matchId() == null ? "game = ?" : "+game = ?", filter.game());
    }

    RoundSelect after(PlayedRound known) {
        conditions.add("(%s) %s (%s)".formatted(join(Term::sql), ascending ? ">" : "<", join(term -> "?")));
        order.forEach(term -> values.add(term.value().apply(known)));
        return this;
    }

    String count() {
        return "SELECT count(*) FROM rounds WHERE " + conditions;
    }

    /** The inner query sorts keys alone; whole rows are read only for the page. */
    String page(int skip, int limit) {
        String orderBy = " ORDER BY " + join(term -> term.sql() + (ascending ? "" : " DESC"));
        return "SELECT *, (SELECT id FROM matches WHERE ref = match) AS match_id FROM rounds WHERE id IN ("
                + "SELECT id FROM rounds WHERE " + conditions + orderBy + " LIMIT " + limit + " OFFSET " + skip + ")"
                + orderBy;
    }

    Object[] values() {
        return values.toArray();
    }

    private void where(String condition, @Nullable Object value) {
        if (value != null) {
            conditions.add(condition);
            values.add(value);
        }
    }

    private String join(Function<Term, String> part) {
        return order.stream().map(part).collect(Collectors.joining(", "));
    }

    private static List<Term> terms(SortKey key) {
        return switch (key) {
            case WHEN -> List.of(TIME, ID);
            case GAME -> List.of(new Term("game", PlayedRound::game), TIME, ID);
            case PLAYERS -> List.of(text("player_1", PlayedRound::player1), text("player_2", PlayedRound::player2), ID);
            case ROUND -> List.of(new Term("number", played -> played.round().number()), ID);
            case SUMMARY -> List.of(text("summary", PlayedRound::summary), ID);
            case WINNER ->
                List.of(
                        text(
                                "CASE outcome WHEN 'ONE' THEN player_1 WHEN 'TWO' THEN player_2 ELSE '' END",
                                played -> played.winner().orElse("")),
                        ID);
            case SCORE ->
                List.of(
                        new Term("score_1", played -> played.round().score().one()),
                        new Term("score_2", played -> played.round().score().two()),
                        ID);
        };
    }

    private static Term text(String sql, Function<PlayedRound, Object> value) {
        return new Term(sql + " COLLATE NOCASE", value);
    }
}
