package parlour.storage;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.match.Deleted;
import parlour.match.MatchStore;
import parlour.match.MatchSummary;
import parlour.match.Progress;
import parlour.match.StoreException;
import parlour.match.Transcript;
import parlour.words.Summaries;

/** Keeps matches in the data folder's database. Nothing is opened before the first call. */
public final class SqliteMatchStore implements MatchStore, AutoCloseable {
    private final DataFolder folder;
    private final List<Game<?, ?, ?>> games;
    private final Database database;
    private final MatchLocks locks;
    private final ProgressWriter writer;

    public SqliteMatchStore(DataFolder folder, List<? extends Game<?, ?, ?>> games) {
        this.folder = folder;
        this.games = List.copyOf(games);
        database = new Database(folder);
        locks = new MatchLocks(folder);
        writer = new ProgressWriter(new Summaries(games, Locale.ROOT));
    }

    @Override
    public void save(List<Progress> batch, Map<String, List<Progress>> earlier) {
        locks.renew();
        List<String> ids = batch.stream()
                .map(progress -> progress.header().id())
                .distinct()
                .toList();
        database.write(sql -> {
            for (String id : ids) {
                List<Progress> before = earlier.getOrDefault(id, List.of());
                if (!before.isEmpty() && !holds(sql, before.get(before.size() - 1))) {
                    rewrite(sql, before);
                }
            }
            return write(sql, batch);
        });
    }

    @Override
    public void probe() {
        // A write that changes nothing but must reach the disk.
        database.write(sql -> sql.update("PRAGMA user_version = " + Schema.VERSION));
    }

    @Override
    public void replace(List<Progress> whole) {
        database.write(sql -> rewrite(sql, whole));
    }

    @Override
    public List<MatchSummary> unfinished(String game) {
        return database.read(sql -> sql.list(
                "SELECT * FROM matches WHERE game = ? AND status = 'UNFINISHED' ORDER BY played_at DESC, ref DESC",
                MatchRows::summary,
                game));
    }

    @Override
    public void list(Consumer<MatchSummary> reader) {
        database.read(sql -> {
            sql.each("SELECT * FROM matches ORDER BY started_at, ref", MatchRows::summary, reader);
            return true;
        });
    }

    @Override
    public Optional<MatchSummary> find(String matchId) {
        return database
                .read(sql -> sql.list("SELECT * FROM matches WHERE id = ?", MatchRows::summary, matchId))
                .stream()
                .findFirst();
    }

    @Override
    public <S, I, E extends Engine<I>> Transcript<S, I, E> transcript(Game<S, I, E> game, String matchId) {
        List<Transcript<S, I, E>> found = database.read(sql -> sql.list(
                "SELECT * FROM matches WHERE id = ? AND game = ?",
                row -> MatchRows.transcript(sql, row, game),
                matchId,
                game.id()));
        return found.stream().findFirst().orElseThrow(() -> new StoreException("trouble.noSuchMatch", matchId));
    }

    @Override
    public Transcript<?, ?, ?> transcript(String matchId) {
        String id = find(matchId)
                .orElseThrow(() -> new StoreException("trouble.noSuchMatch", matchId))
                .game();
        return transcript(game(id).orElseThrow(() -> new StoreException("trouble.unknownGame", id)), matchId);
    }

    @Override
    public <S> Optional<S> setup(Game<S, ?, ?> game, String matchId) {
        List<S> found = database.read(sql -> sql.list(
                "SELECT * FROM matches WHERE id = ? AND game = ?",
                row -> MatchRows.header(row, game).setup(),
                matchId,
                game.id()));
        return found.stream().findFirst();
    }

    @Override
    public Deleted delete(String matchId) {
        return database.write(sql -> RowCopies.remove(sql, matchId));
    }

    @Override
    public void restore(Deleted deleted) {
        database.write(sql -> RowCopies.putBack(sql, deleted));
    }

    @Override
    public int clear() {
        // Held until the change is committed, so that no one resumes a match that is about to go.
        Set<String> claimed = new HashSet<>();
        try {
            return database.write(sql -> {
                // Or the names would stay readable in the file's free pages.
                sql.script("PRAGMA secure_delete = ON");
                List<Long> spared = new ArrayList<>();
                for (String id :
                        sql.list("SELECT id FROM matches WHERE status = 'UNFINISHED'", row -> row.getString(1))) {
                    if (claimed.contains(id) || claim(id)) {
                        claimed.add(id);
                    } else {
                        spared.add(sql.number("SELECT ref FROM matches WHERE id = ?", id));
                    }
                }
                sql.update("DELETE FROM matches WHERE ref NOT IN (SELECT value FROM json_each(?))", spared.toString());
                sql.update("DELETE FROM people");
                return spared.size();
            });
        } finally {
            claimed.forEach(this::release);
        }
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
    public int rename(String from, String to) {
        Set<String> claimed = new HashSet<>();
        try {
            return database.write(sql -> new Renamer(games, from, to).run(sql, id -> {
                if (!claimed.contains(id) && !claim(id)) {
                    throw new StoreException("trouble.playerBusy", from);
                }
                claimed.add(id);
            }));
        } finally {
            claimed.forEach(this::release);
        }
    }

    @Override
    public void close() {
        database.close();
        locks.close();
    }

    @Override
    public Transcript<?, ?, ?> readFile(Path file) {
        return new MatchFileReader(file, this::game).read();
    }

    @Override
    public void writeFile(Transcript<?, ?, ?> transcript, Path file) {
        if (folder.keeps(file)) {
            throw new StoreException("file.own", file);
        }
        MatchFileWriter.write(transcript, file);
    }

    private Optional<Game<?, ?, ?>> game(String id) {
        return games.stream().filter(game -> game.id().equals(id)).findFirst();
    }

    private static boolean holds(Sql sql, Progress last) throws SQLException {
        String query = "SELECT count(*) FROM matches WHERE id = ? AND steps = ?";
        return sql.number(query, last.header().id(), last.standing().steps()) > 0;
    }

    private int rewrite(Sql sql, List<Progress> whole) throws SQLException {
        sql.update("DELETE FROM matches WHERE id = ?", whole.get(0).header().id());
        return write(sql, whole);
    }

    private int write(Sql sql, List<Progress> batch) throws SQLException {
        for (Progress progress : batch) {
            writer.write(sql, progress);
        }
        return batch.size();
    }
}
