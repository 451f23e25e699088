package parlour.storage.history;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import parlour.core.Catalogue;
import parlour.core.Detail;
import parlour.core.Round;
import parlour.core.Rules;
import parlour.core.RulesKey;
import parlour.history.PlayedRound;
import parlour.history.RoundKey;
import parlour.history.RoundQuery;
import parlour.history.SortKey;
import parlour.storage.history.Select.Term;
import parlour.storage.tables.MatchRows;
import parlour.words.Summaries;

/** How rounds are sorted and read. */
final class RoundSelect {
    private static final String COLUMNS = MatchRows.ROUND
            + ", id, (SELECT id FROM matches WHERE ref = match), game, mode, rules, played_at, name_1, name_2";

    /** Where {@link MatchRows#ROUND} ends. Columns are read by number, since an export reads millions. */
    private static final int LAST_FACT = 4 + Detail.MOST;

    private static final Term<PlayedRound> ID = new Term<>("id", PlayedRound::id);
    private static final Term<PlayedRound> TIME =
            new Term<>("played_at", played -> played.playedAt().toEpochMilli());

    private final Catalogue games;
    private final Summaries summaries;
    private final Select.Table<PlayedRound> table =
            new Select.Table<>("rounds", COLUMNS, this::read, Conditions::onRounds);

    RoundSelect(Catalogue games, Summaries summaries) {
        this.games = games;
        this.summaries = summaries;
    }

    Select<PlayedRound> of(RoundQuery query) {
        List<Term<PlayedRound>> order = query.key() instanceof RoundKey.OfDetail own
                ? List.of(detail(own.detail()), ID)
                : terms((SortKey) query.key());
        return new Select<>(table, query.filter(), order, query.ascending());
    }

    static String fact(int index) {
        return "fact_" + (index + 1);
    }

    private static List<Term<PlayedRound>> terms(SortKey key) {
        return switch (key) {
            case WHEN -> List.of(TIME, ID);
            case GAME -> List.of(new Term<>("game", PlayedRound::game), TIME, ID);
            case PLAYERS ->
                List.of(Term.text("name_1", PlayedRound::player1), Term.text("name_2", PlayedRound::player2), ID);
            case ROUND -> List.of(new Term<>("number", played -> played.round().number()), ID);
            case SUMMARY -> List.of(Term.text(Sentences.TEXT, PlayedRound::summary), ID);
            case WINNER ->
                List.of(Term.text(nameIn("outcome"), played -> played.winner().orElse("")), ID);
            case SCORE ->
                List.of(
                        new Term<>("score_1", played -> played.round().score().one()),
                        new Term<>("score_2", played -> played.round().score().two()),
                        ID);
        };
    }

    /** Each set of rules may keep the detail in another column, or lack it. */
    private Term<PlayedRound> detail(Detail detail) {
        StringBuilder column = new StringBuilder("CASE");
        for (Rules<?, ?, ?> rules : games.rules()) {
            int index = rules.details().indexOf(detail);
            if (index >= 0) {
                RulesKey key = rules.key();
                column.append(" WHEN game = '" + key.game() + "' AND mode = '" + key.mode() + "' AND rules = "
                        + key.version() + " THEN " + fact(index));
            }
        }
        column.append(" ELSE '' END");
        return Term.text(
                detail.kind() == Detail.Kind.SEAT ? nameIn(column.toString()) : column.toString(),
                played -> played.plain(detail));
    }

    private static String nameIn(String seat) {
        return "CASE " + seat + " WHEN 'ONE' THEN name_1 WHEN 'TWO' THEN name_2 ELSE '' END";
    }

    private PlayedRound read(ResultSet row) throws SQLException {
        Round round = MatchRows.round(row);
        RulesKey rules =
                new RulesKey(row.getString(LAST_FACT + 3), row.getString(LAST_FACT + 4), row.getInt(LAST_FACT + 5));
        String one = row.getString(LAST_FACT + 7);
        String two = row.getString(LAST_FACT + 8);
        return new PlayedRound(
                row.getLong(LAST_FACT + 1),
                row.getString(LAST_FACT + 2),
                rules,
                Instant.ofEpochMilli(row.getLong(LAST_FACT + 6)),
                one,
                two,
                round,
                games.details(rules),
                summaries.of(rules, round.facts(), seat -> seat.pick(one, two)));
    }
}
