package parlour.storage;

import java.sql.SQLException;
import java.text.Normalizer;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.core.Names;
import parlour.history.Result;
import parlour.history.RoundFilter;
import parlour.history.Span;

/** A filter as SQL, for the rounds and for the matches. */
final class Conditions {
    private final RoundFilter filter;
    private final List<String> player;
    private final List<String> opponent;
    private final List<String> found;

    Conditions(Sql sql, RoundFilter filter) throws SQLException {
        this.filter = filter;
        player = spellings(sql, filter.player());
        opponent = spellings(sql, filter.opponent());
        String sought = Names.key(filter.search());
        found = filter.search().isEmpty() ? List.of() : Pairings.spellings(sql, key -> key.contains(sought));
    }

    /** Whether the filter asks only about the game and the players, for which there are running totals. */
    boolean totalled() {
        return filter.ofGame(null).ofPlayers(null, null).equals(RoundFilter.ALL);
    }

    /** Game and players, which rounds, matches and pairings all have under the same names. */
    Clause onPairings() {
        // A unary plus keeps the planner from choosing that column's index over a better one.
        Clause game = given(filter.matchId() == null ? "game = ?" : "+game = ?", filter.game());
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
        if (filter.result() == Result.ROUND_DRAWN && filter.matchId() == null) {
            // Some games never draw a round, and one pass over the rounds finds that out sooner than a look into each
            // match.
            return own.and(inRound().within("+ref IN (SELECT match FROM rounds NOT INDEXED WHERE ", ")"));
        }
        if (filter.result().ofRound()) {
            return own.and(hasRound(inRound()));
        }
        Clause search = filter.search().isEmpty() ? Clause.TRUE : named().or(hasRound(told()));
        return own.and(result()).and(search);
    }

    /** One expression if the filter's player sat first, and the other if second. Null with no player. */
    @Nullable
    Clause bySeat(String first, String second) {
        return filter.player() == null
                ? null
                : Clause.in("player_1", player).within("iif(", ", " + first + ", " + second + ")");
    }

    private Clause inRound() {
        return during("played_at")
                .and(filter.result().ofRound() ? result() : Clause.TRUE)
                .and(filter.search().isEmpty() ? Clause.TRUE : named().or(told()));
    }

    private Clause seated(String own, String other) {
        return Clause.in(own, player).and(filter.opponent() == null ? Clause.TRUE : Clause.in(other, opponent));
    }

    private Clause during(String start) {
        Span span = filter.span();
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

    private Clause named() {
        return Clause.in("player_1", found).or(Clause.in("player_2", found));
    }

    private Clause told() {
        Clause asTyped = told(filter.search());
        return filter.storedSearch().equals(filter.search()) ? asTyped : asTyped.or(told(filter.storedSearch()));
    }

    /** LIKE is quick but folds ASCII alone, so GLOB checks the rest. None of the player's text is a wildcard. */
    private static Clause told(String search) {
        String text = Normalizer.normalize(search, Normalizer.Form.NFC);
        String roughly = text.replaceAll("[%_\\\\]", "\\\\$0").replaceAll("\\P{ASCII}", "_");
        Clause like = Clause.of("summary LIKE ? ESCAPE '\\'", "%" + roughly + "%");
        if (text.chars().allMatch(letter -> letter < 128)) {
            return like;
        }
        String exactly = text.codePoints().mapToObj(Conditions::eitherCase).collect(Collectors.joining("", "*", "*"));
        return like.and(Clause.of("summary GLOB ?", exactly));
    }

    private static String eitherCase(int letter) {
        return letter == '^'
                ? "^"
                : "[" + Character.toString(Character.toLowerCase(letter))
                        + (Character.isLetter(letter) ? Character.toString(Character.toUpperCase(letter)) : "") + "]";
    }

    private static Clause hasRound(Clause such) {
        return such.within("EXISTS (SELECT 1 FROM rounds WHERE match = ref AND ", ")");
    }

    private static Clause given(String condition, @Nullable Object value) {
        return value == null ? Clause.TRUE : Clause.of(condition, value);
    }

    private static @Nullable Long millis(@Nullable Instant instant) {
        return instant == null ? null : instant.toEpochMilli();
    }

    private static List<String> spellings(Sql sql, @Nullable String name) throws SQLException {
        return name == null ? List.of() : Pairings.spellings(sql, Names.key(name)::equals);
    }
}
