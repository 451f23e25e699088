package parlour.storage.tables;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.core.Catalogue;
import parlour.core.Detail;
import parlour.core.Engine;
import parlour.core.Fact;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Outcome;
import parlour.core.Ownership;
import parlour.core.Player;
import parlour.core.Round;
import parlour.core.Rules;
import parlour.core.RulesKey;
import parlour.core.Score;
import parlour.match.Header;
import parlour.match.MatchSummary;
import parlour.match.Recording;
import parlour.match.SavedMatch;
import parlour.match.Standing;
import parlour.match.Status;
import parlour.match.StoreException;
import parlour.match.TimedRound;

/** Reads a match from its rows. */
public final class MatchRows {
    /** The columns that {@link #round} reads, in its order. */
    public static final String ROUND =
            "number, outcome, score_1, score_2, fact_1, fact_2, fact_3, fact_4, fact_5, fact_6, fact_7, fact_8";

    private static final String MATCHES = """
            SELECT *, (SELECT id FROM players WHERE ref = player_1) AS id_1,
                (SELECT id FROM players WHERE ref = player_2) AS id_2
            FROM matches WHERE\s""";

    private MatchRows() {}

    public static List<MatchSummary> summaries(Sql sql, String where, Object... values) throws SQLException {
        return sql.list(MATCHES + where, MatchRows::summary, values);
    }

    public static SavedMatch<?, ?, ?> load(Sql sql, Catalogue games, SetupReader setups, String id)
            throws SQLException {
        return sql.<SavedMatch<?, ?, ?>>first(
                        MATCHES + "id = ?", row -> whole(sql, row, setups, rules(games, key(row))), id)
                .orElseThrow(() -> new StoreException("trouble.noSuchMatch", id));
    }

    public static RulesKey key(ResultSet row) throws SQLException {
        return new RulesKey(row.getString("game"), row.getString("mode"), row.getInt("rules"));
    }

    /** From a result that begins with {@link #ROUND}. */
    public static Round round(ResultSet row) throws SQLException {
        List<Fact> facts = new ArrayList<>();
        for (int i = 0; i < Detail.MOST; i++) {
            Object value = row.getObject(5 + i);
            if (value == null) {
                break;
            }
            facts.add(Fact.ofPlain(value));
        }
        return new Round(
                row.getInt(1), Outcome.valueOf(row.getString(2)), new Score(row.getInt(3), row.getInt(4)), facts);
    }

    private static Rules<?, ?, ?> rules(Catalogue games, RulesKey key) {
        return games.rules(key)
                .orElseThrow(() -> games.game(key.game()).isPresent()
                        ? new StoreException("trouble.newerRules")
                        : new StoreException("trouble.unknownGame", key.game()));
    }

    private static <S, I, E extends Engine<I, E>> SavedMatch<S, I, E> whole(
            Sql sql, ResultSet row, SetupReader setups, Rules<S, I, E> rules) throws SQLException {
        long ref = row.getLong("ref");
        S setup = setups.read(sql, new StoredSetup(row.getString("setup"), row.getString("pack")), rules.setupType());
        try {
            MatchSummary match = summary(row);
            MatchPlan<S, I, E> plan = new MatchPlan<>(
                    rules, setup, match.lineup(), row.getLong("seed"), row.getString("seed_text"), match.ownership());
            List<String> pieces = sql.list(
                    "SELECT runs FROM inputs WHERE match = ? ORDER BY last_step", piece -> piece.getString(1), ref);
            return new SavedMatch<>(
                    new Header<>(match.id(), plan, match.startedAt()),
                    Recording.parse(String.join("", pieces)),
                    sql.list(
                            "SELECT " + ROUND + ", played_at FROM rounds WHERE match = ? ORDER BY number",
                            played -> new TimedRound(round(played), time(played, "played_at")),
                            ref),
                    match.standing(),
                    time(row, "played_at"));
        } catch (IllegalArgumentException e) {
            throw new StoreException("trouble.recording").because(e);
        }
    }

    private static MatchSummary summary(ResultSet row) throws SQLException {
        Lineup lineup = row.getLong("player_2") == PlayerRows.NO_ONE
                ? Lineup.of(player(row, 1))
                : Lineup.of(player(row, 1), player(row, 2));
        String ownerKind = row.getString("owner_kind");
        Optional<Ownership> ownership = ownerKind == null
                ? Optional.empty()
                : Optional.of(new Ownership(ownerKind, row.getString("owner_id"), row.getString("owner_part")));
        Standing standing = new Standing(
                Status.valueOf(row.getString("status")),
                row.getBoolean("forfeit"),
                row.getLong("steps"),
                row.getInt("rounds"),
                new Score(row.getInt("score_1"), row.getInt("score_2")),
                row.getLong("checksum"));
        return new MatchSummary(row.getString("id"), key(row), lineup, ownership, time(row, "started_at"), standing);
    }

    private static Player player(ResultSet row, int seat) throws SQLException {
        String parameters = row.getString("computer_" + seat);
        return new Player(
                row.getString("id_" + seat),
                row.getString("name_" + seat),
                parameters != null,
                parameters == null ? Map.of() : PlayerRows.parameters(parameters));
    }

    private static Instant time(ResultSet row, String column) throws SQLException {
        return Instant.ofEpochMilli(row.getLong(column));
    }
}
