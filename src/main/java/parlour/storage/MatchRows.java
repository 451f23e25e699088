package parlour.storage;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Score;
import parlour.match.Header;
import parlour.match.MatchSummary;
import parlour.match.Standing;
import parlour.match.Status;
import parlour.match.StoreException;

/** Reads rows of the {@code matches} table. */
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
                new Score(row.getInt("score_1"), row.getInt("score_2")),
                row.getLong("checksum"));
    }

    static <S, I, E extends Engine<I>> Header<S, I, E> header(ResultSet row, Game<S, I, E> game) throws SQLException {
        Game<S, I, E> asPlayed =
                game.underRules(row.getInt("rules")).orElseThrow(() -> new StoreException("trouble.newerRules"));
        S setup = SetupJson.read(row.getString("setup"), game.setupType());
        return new Header<>(row.getString("id"), asPlayed, setup, row.getLong("seed"), startedAt(row));
    }

    private static Instant startedAt(ResultSet row) throws SQLException {
        return Instant.ofEpochMilli(row.getLong("started_at"));
    }
}
