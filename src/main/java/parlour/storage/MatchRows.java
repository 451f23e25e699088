package parlour.storage;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import parlour.core.Engine;
import parlour.core.Fact;
import parlour.core.Game;
import parlour.core.Lineup;
import parlour.core.Outcome;
import parlour.core.Player;
import parlour.core.Round;
import parlour.core.Score;
import parlour.match.Header;
import parlour.match.MatchSummary;
import parlour.match.Recording;
import parlour.match.SavedMatch;
import parlour.match.Standing;
import parlour.match.Status;
import parlour.match.StoreException;
import parlour.match.Transcript;

/** Reads a match from its rows. */
final class MatchRows {
    private MatchRows() {}

    static MatchSummary summary(ResultSet row) throws SQLException {
        Lineup lineup = new Lineup(
                new Player(row.getString("player_1"), row.getBoolean("computer_1")),
                new Player(row.getString("player_2"), row.getBoolean("computer_2")));
        return new MatchSummary(row.getString("id"), row.getString("game"), lineup, startedAt(row), standing(row));
    }

    static Standing standing(ResultSet row) throws SQLException {
        return new Standing(
                Status.valueOf(row.getString("status")),
                row.getLong("steps"),
                row.getInt("rounds"),
                score(row),
                row.getLong("checksum"));
    }

    static <S, I, E extends Engine<I>> Header<S, I, E> header(ResultSet row, Game<S, I, E> game) throws SQLException {
        Game<S, I, E> asPlayed =
                game.underRules(row.getInt("rules")).orElseThrow(() -> new StoreException("trouble.newerRules"));
        S setup = SetupJson.read(row.getString("setup"), game.setupType());
        return new Header<>(row.getString("id"), asPlayed, setup, row.getLong("seed"), startedAt(row));
    }

    static <S, I, E extends Engine<I>> Transcript<S, I, E> transcript(Sql sql, ResultSet row, Game<S, I, E> game)
            throws SQLException {
        long ref = row.getLong("ref");
        try {
            Recording inputs = Recording.parse(String.join(
                    "",
                    sql.list(
                            "SELECT runs FROM inputs WHERE match = ? ORDER BY last_step",
                            piece -> piece.getString(1),
                            ref)));
            return new Transcript<>(
                    new SavedMatch<>(header(row, game), inputs, standing(row)),
                    sql.list("SELECT * FROM rounds WHERE match = ? ORDER BY number", MatchRows::entry, ref),
                    Instant.ofEpochMilli(row.getLong("played_at")));
        } catch (IllegalArgumentException e) {
            throw new StoreException("trouble.recording").because(e);
        }
    }

    static Round round(ResultSet row) throws SQLException {
        List<Fact> facts = new ArrayList<>();
        for (int i = 1; i <= Schema.FACTS; i++) {
            Object value = row.getObject("fact_" + i);
            if (value != null) {
                facts.add(
                        value instanceof Number amount ? Fact.of(amount.longValue()) : new Fact.Word(value.toString()));
            }
        }
        return new Round(row.getInt("number"), Outcome.valueOf(row.getString("outcome")), score(row), facts);
    }

    private static Transcript.Entry entry(ResultSet row) throws SQLException {
        return new Transcript.Entry(round(row), Instant.ofEpochMilli(row.getLong("played_at")));
    }

    private static Score score(ResultSet row) throws SQLException {
        return new Score(row.getInt("score_1"), row.getInt("score_2"));
    }

    private static Instant startedAt(ResultSet row) throws SQLException {
        return Instant.ofEpochMilli(row.getLong("started_at"));
    }
}
