package parlour.storage.history;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.core.Names;
import parlour.core.RulesKey;
import parlour.history.Result;
import parlour.history.RoundFilter;
import parlour.history.TimeSpan;
import parlour.storage.tables.PlayerRows;
import parlour.storage.tables.Sql;

/** A filter as SQL, for the rounds and for the matches. */
final class Conditions {
    private final RoundFilter filter;
    private final Clause player;
    private final Clause opponent;
    private final List<Long> playersFound;
    private final List<Long> sentencesFound;
    private final List<RulesKey> rulesFound;

    Conditions(Sql sql, RoundFilter filter, Sentences sentences) throws SQLException {
        this.filter = filter;
        player = ref(filter.player());
        opponent = ref(filter.opponent());
        String sought = Names.key(filter.search());
        playersFound = sought.isEmpty()
                ? List.of()
                : PlayerRows.all(sql).entrySet().stream()
                        .filter(known -> Names.key(known.getValue().name()).contains(sought))
                        .map(Map.Entry::getKey)
                        .toList();
        sentencesFound = sought.isEmpty() ? List.of() : sentences.containing(sql, sought);
        rulesFound = sought.isEmpty() ? List.of() : sentences.titled(sql, sought);
    }

    /** Whether the filter asks only about the game and the players, for which there are running totals. */
    boolean totalled() {
        return filter.ofGame(null).ofPlayers(null, null).equals(RoundFilter.ALL);
    }

    /** Game and players, which rounds, matches and pairings all have under the same names. */
    Clause onPairings() {
        // A unary plus keeps the planner from choosing that column's index over a better one.
        Clause game = filter.games().size() > 1
                ? Clause.of(
                        "+game IN (" + Sql.marks(filter.games().size()) + ")",
                        filter.games().toArray())
                : given(filter.matchId() == null ? "game = ?" : "+game = ?", filter.game());
        if (filter.player() == null) {
            return game;
        }
        return game.and(seated("player_1", "player_2").or(seated("player_2", "player_1")));
    }

    Clause onRounds() {
        Clause match = given("match = (SELECT ref FROM matches WHERE matches.id = ?)", filter.matchId());
        Clause ended = filter.result() == Result.ANY || filter.result().ofRound()
                ? Clause.TRUE
                : onPairings().and(result()).within("+match IN (SELECT ref FROM matches WHERE ", ")");
        return match.and(onPairings()).and(ended).and(inRound());
    }

    /** A match passes if it was being played at some time in the span, and has a round that the rest asks for. */
    Clause onMatches() {
        Clause own = given("id = ?", filter.matchId()).and(onPairings()).and(during("started_at"));
        if (filter.result().ofRound()) {
            return own.and(hasRound(inRound()));
        }
        Clause search = filter.search().isEmpty() ? Clause.TRUE : named().or(hasRound(told()));
        return own.and(result()).and(search);
    }

    /** One expression if the filter's player sat first, and the other if second. Null with no player. */
    @Nullable
    Clause bySeat(String first, String second) {
        return filter.player() == null ? null : player.within("iif(player_1 = ", ", " + first + ", " + second + ")");
    }

    private Clause inRound() {
        return during("played_at")
                .and(filter.result().ofRound() ? result() : Clause.TRUE)
                .and(filter.search().isEmpty() ? Clause.TRUE : named().or(told()));
    }

    private Clause seated(String own, String other) {
        return player.within(own + " = ", "")
                .and(filter.opponent() == null ? Clause.TRUE : opponent.within(other + " = ", ""));
    }

    private Clause during(String start) {
        TimeSpan span = filter.span();
        return given("played_at >= ?", millis(span.from())).and(given(start + " < ?", millis(span.until())));
    }

    private Clause result() {
        return switch (filter.result()) {
            case ANY -> Clause.TRUE;
            case WON -> went("status", "'WON_BY_ONE'", "'WON_BY_TWO'");
            case LOST -> went("status", "'WON_BY_TWO'", "'WON_BY_ONE'");
            case DRAWN, UNFINISHED, ABANDONED ->
                Clause.of("+status = ?", filter.result().name());
            case ROUND_WON -> went("outcome", "'ONE'", "'TWO'");
            case ROUND_LOST -> went("outcome", "'TWO'", "'ONE'");
            case ROUND_DRAWN -> Clause.of("outcome = 'DRAW'");
        };
    }

    private Clause went(String column, String first, String second) {
        Clause wanted = bySeat(first, second);
        return (wanted == null ? Clause.of(first) : wanted).within(column + " = ", "");
    }

    /** By a player, the game or the mode. */
    private Clause named() {
        return rulesFound.stream()
                .map(rules -> Clause.of("(+game = ? AND mode = ?)", rules.game(), rules.mode()))
                .reduce(Clause.in("player_1", playersFound).or(Clause.in("player_2", playersFound)), Clause::or);
    }

    private Clause told() {
        return Clause.in("sentence", sentencesFound);
    }

    private Clause hasRound(Clause such) {
        // Most matches have a round won or lost. For anything rarer, one pass over the rounds beats a look into each
        // match.
        boolean rare = filter.result() == Result.ROUND_DRAWN || !filter.search().isEmpty();
        return rare && filter.matchId() == null
                ? such.within("+ref IN (SELECT match FROM rounds NOT INDEXED WHERE ", ")")
                : such.within("EXISTS (SELECT 1 FROM rounds WHERE match = ref AND ", ")");
    }

    private static Clause given(String condition, @Nullable Object value) {
        return value == null ? Clause.TRUE : Clause.of(condition, value);
    }

    private static @Nullable Long millis(@Nullable Instant instant) {
        return instant == null ? null : instant.toEpochMilli();
    }

    private static Clause ref(@Nullable String playerId) {
        return given("(SELECT ref FROM players WHERE players.id = ?)", playerId);
    }
}
