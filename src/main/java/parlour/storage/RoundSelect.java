package parlour.storage;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import parlour.core.Detail;
import parlour.core.Fact;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Score;
import parlour.history.PlayedRound;
import parlour.history.RoundKey;
import parlour.history.RoundQuery;
import parlour.history.SortKey;
import parlour.storage.Select.Term;

/** How rounds are sorted and read. */
final class RoundSelect {
    private static final Select.Table<PlayedRound> TABLE =
            new Select.Table<>("rounds", """
            id, (SELECT id FROM matches WHERE ref = match), game, played_at, player_1, player_2, summary,
            number, outcome, score_1, score_2, fact_1, fact_2, fact_3, fact_4, fact_5, fact_6""", RoundSelect::read, Conditions::onRounds);
    private static final int FIRST_FACT = 12;
    private static final Term<PlayedRound> ID = new Term<>("id", PlayedRound::id);
    private static final Term<PlayedRound> TIME =
            new Term<>("played_at", played -> played.playedAt().toEpochMilli());

    private RoundSelect() {}

    static Select<PlayedRound> of(RoundQuery query) {
        List<Term<PlayedRound>> order =
                query.key() instanceof RoundKey.OfDetail own ? List.of(detail(own), ID) : terms((SortKey) query.key());
        return new Select<>(TABLE, query.filter(), order, query.ascending());
    }

    static String fact(int index) {
        return "fact_" + (index + 1);
    }

    private static List<Term<PlayedRound>> terms(SortKey key) {
        return switch (key) {
            case WHEN -> List.of(TIME, ID);
            case GAME -> List.of(new Term<>("game", PlayedRound::game), TIME, ID);
            case PLAYERS ->
                List.of(Term.text("player_1", PlayedRound::player1), Term.text("player_2", PlayedRound::player2), ID);
            case ROUND -> List.of(new Term<>("number", played -> played.round().number()), ID);
            case SUMMARY -> List.of(Term.text("summary", PlayedRound::summary), ID);
            case WINNER ->
                List.of(Term.text(nameIn("outcome"), played -> played.winner().orElse("")), ID);
            case SCORE ->
                List.of(
                        new Term<>("score_1", played -> played.round().score().one()),
                        new Term<>("score_2", played -> played.round().score().two()),
                        ID);
        };
    }

    private static Term<PlayedRound> detail(RoundKey.OfDetail key) {
        String column = fact(key.index());
        return Term.text(
                key.detail().kind() == Detail.Kind.SEAT ? nameIn(column) : "coalesce(" + column + ", '')",
                played -> played.plain(key.index(), key.detail()));
    }

    private static String nameIn(String seat) {
        return "CASE " + seat + " WHEN 'ONE' THEN player_1 WHEN 'TWO' THEN player_2 ELSE '' END";
    }

    private static PlayedRound read(ResultSet row) throws SQLException {
        List<Fact> facts = new ArrayList<>();
        for (int i = 0; i < Schema.FACTS; i++) {
            Object value = row.getObject(FIRST_FACT + i);
            if (value == null) {
                break;
            }
            facts.add(value instanceof Number number ? Fact.of(number.longValue()) : new Fact.Word(value.toString()));
        }
        return new PlayedRound(
                row.getLong(1),
                row.getString(2),
                row.getString(3),
                Instant.ofEpochMilli(row.getLong(4)),
                row.getString(5),
                row.getString(6),
                new Round(
                        row.getInt(8),
                        Outcome.valueOf(row.getString(9)),
                        new Score(row.getInt(10), row.getInt(11)),
                        facts),
                row.getString(7));
    }
}
