package parlour.storage;

import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.match.MatchStore;
import parlour.match.MatchSummary;
import parlour.match.Progress;
import parlour.match.Recording;
import parlour.match.SavedMatch;
import parlour.match.StoreException;
import parlour.words.Summaries;

/** Keeps matches in the data folder's database. Nothing is opened before the first call. */
public final class SqliteMatchStore implements MatchStore, AutoCloseable {
    private final Database database;
    private final MatchLocks locks;
    private final ProgressWriter writer;

    public SqliteMatchStore(DataFolder folder, List<? extends Game<?, ?, ?>> games) {
        database = new Database(folder);
        locks = new MatchLocks(folder);
        writer = new ProgressWriter(new Summaries(games, Locale.ROOT));
    }

    @Override
    public void save(List<Progress> batch) {
        database.write(sql -> {
            for (Progress progress : batch) {
                writer.write(sql, progress);
            }
            return batch.size();
        });
    }

    @Override
    public List<MatchSummary> unfinished(String game) {
        return database.read(sql -> sql.list(
                "SELECT * FROM matches WHERE game = ? AND status = 'UNFINISHED' ORDER BY played_at DESC, ref DESC",
                MatchRows::summary,
                game));
    }

    @Override
    public <S, I, E extends Engine<I>> SavedMatch<S, I, E> load(Game<S, I, E> game, String matchId) {
        return database.read(sql -> sql
                .list(
                        "SELECT * FROM matches WHERE id = ? AND game = ?",
                        row -> new SavedMatch<>(
                                MatchRows.header(row, game),
                                recording(sql, row.getLong("ref")),
                                MatchRows.standing(row)),
                        matchId,
                        game.id())
                .stream()
                .findFirst()
                .orElseThrow(() -> new StoreException("trouble.noSuchMatch", matchId)));
    }

    @Override
    public void abandon(String matchId) {
        database.write(sql -> sql.update(
                        "DELETE FROM matches WHERE id = ? AND status = 'UNFINISHED' AND rounds = 0", matchId)
                + sql.update(
                        "UPDATE matches SET status = 'ABANDONED' WHERE id = ? AND status = 'UNFINISHED'", matchId));
    }

    @Override
    public boolean claim(String matchId) {
        return locks.claim(matchId);
    }

    @Override
    public void release(String matchId) {
        locks.release(matchId);
    }

    @Override
    public List<String> people() {
        return database.read(
                sql -> sql.list("SELECT name FROM people ORDER BY played_at DESC, name_key", row -> row.getString(1)));
    }

    @Override
    public void close() {
        database.close();
        locks.close();
    }

    private static Recording recording(Sql sql, long ref) throws SQLException {
        List<String> pieces =
                sql.list("SELECT runs FROM inputs WHERE match = ? ORDER BY last_step", row -> row.getString(1), ref);
        try {
            return Recording.parse(String.join("", pieces));
        } catch (IllegalArgumentException e) {
            throw new StoreException("trouble.diverged").because(e);
        }
    }
}
