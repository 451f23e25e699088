package parlour.storage;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.core.Fact;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Score;
import parlour.history.History;
import parlour.history.PlayedRound;
import parlour.history.Rivalry;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;

/** Reads rounds on a connection of its own, so that a slow sort never holds up saving. */
public final class SqliteHistory implements History, AutoCloseable {
    private final Database database;

    public SqliteHistory(DataFolder folder) {
        database = new Database(folder);
    }

    @Override
    public long version() {
        return database.read(sql -> sql.number("PRAGMA data_version"));
    }

    @Override
    public long newestId() {
        return database.read(sql -> sql.number("SELECT max(id) FROM rounds"));
    }

    @Override
    public Optional<Rivalry> latestRivalry(String game) {
        return database.read(sql -> Pairings.latest(sql, game));
    }

    @Override
    public int count(RoundFilter filter) {
        RoundSelect select = new RoundSelect(RoundQuery.newestFirst(filter));
        return (int) (long) database.read(sql -> sql.number(select.count(), select.values()));
    }

    @Override
    public List<PlayedRound> first(RoundQuery query, int limit) {
        return fetch(new RoundSelect(query), 0, limit);
    }

    @Override
    public List<PlayedRound> after(RoundQuery query, PlayedRound known, int limit) {
        return fetch(new RoundSelect(query).after(known), 0, limit);
    }

    @Override
    public Optional<PlayedRound> at(RoundQuery query, int position) {
        return fetch(new RoundSelect(query), position, 1).stream().findFirst();
    }

    @Override
    public void close() {
        database.close();
    }

    private List<PlayedRound> fetch(RoundSelect select, int skip, int limit) {
        return database.read(sql -> sql.list(select.page(skip, limit), SqliteHistory::read, select.values()));
    }

    private static PlayedRound read(ResultSet row) throws SQLException {
        List<Fact> facts = new ArrayList<>();
        int firstFact = row.findColumn("fact_1");
        for (int i = 0; i < Schema.FACTS; i++) {
            Object value = row.getObject(firstFact + i);
            if (value != null) {
                facts.add(
                        value instanceof Number number ? Fact.of(number.longValue()) : new Fact.Word(value.toString()));
            }
        }
        Round round = new Round(
                row.getInt("number"),
                Outcome.valueOf(row.getString("outcome")),
                new Score(row.getInt("score_1"), row.getInt("score_2")),
                facts);
        return new PlayedRound(
                row.getLong("id"),
                row.getString("match_id"),
                row.getString("game"),
                Instant.ofEpochMilli(row.getLong("played_at")),
                row.getString("player_1"),
                row.getString("player_2"),
                round,
                row.getString("summary"));
    }
}
