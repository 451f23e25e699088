package parlour.storage.history;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import parlour.core.Score;
import parlour.history.MatchKey;
import parlour.history.Order;
import parlour.history.PlayedMatch;
import parlour.history.RoundFilter;
import parlour.match.Status;
import parlour.storage.history.Select.Term;
import parlour.storage.tables.MatchRows;

/** How the history's matches are sorted and read. */
final class MatchSelect {
    static final Select.Table<PlayedMatch> TABLE = new Select.Table<>(
            "matches",
            "ref, id, game, mode, rules, started_at, name_1, name_2, status, forfeit, rounds, score_1, score_2, iif(seed_text = '', seed, seed_text) AS seed, owner_kind",
            MatchSelect::read,
            Conditions::onMatches);
    private static final Term<PlayedMatch> REF = new Term<>("ref", PlayedMatch::ref);
    private static final Term<PlayedMatch> TIME =
            new Term<>("started_at", match -> match.startedAt().toEpochMilli());

    /** Sorts after any name. */
    private static final String LAST = Character.toString(Character.MAX_CODE_POINT);

    private static final Term<PlayedMatch> RESULT = Term.text(
            "CASE status WHEN 'WON_BY_ONE' THEN name_1 WHEN 'WON_BY_TWO' THEN name_2 ELSE '" + LAST + "' || status END",
            match -> match.winner().map(match::name).orElse(LAST + match.status()));

    private MatchSelect() {}

    static Select<PlayedMatch> of(RoundFilter filter, Order<MatchKey> order) {
        return new Select<>(TABLE, filter, terms(order.key()), order.ascending());
    }

    private static List<Term<PlayedMatch>> terms(MatchKey key) {
        return switch (key) {
            case WHEN -> List.of(TIME, REF);
            case GAME -> List.of(new Term<>("game", PlayedMatch::game), TIME, REF);
            case PLAYERS ->
                List.of(Term.text("name_1", PlayedMatch::player1), Term.text("name_2", PlayedMatch::player2), REF);
            case ROUNDS -> List.of(new Term<>("rounds", PlayedMatch::rounds), REF);
            case RESULT -> List.of(RESULT, REF);
            case SCORE ->
                List.of(
                        new Term<>("score_1", match -> match.score().one()),
                        new Term<>("score_2", match -> match.score().two()),
                        REF);
        };
    }

    private static PlayedMatch read(ResultSet row) throws SQLException {
        return new PlayedMatch(
                row.getLong("ref"),
                row.getString("id"),
                MatchRows.key(row),
                Instant.ofEpochMilli(row.getLong("started_at")),
                row.getString("name_1"),
                row.getString("name_2"),
                Status.valueOf(row.getString("status")),
                row.getBoolean("forfeit"),
                row.getInt("rounds"),
                new Score(row.getInt("score_1"), row.getInt("score_2")),
                row.getString("seed"),
                row.getString("owner_kind") != null);
    }
}
