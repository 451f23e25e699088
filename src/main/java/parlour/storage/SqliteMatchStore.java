package parlour.storage;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import parlour.core.Catalogue;
import parlour.core.Lineup;
import parlour.core.Names;
import parlour.core.Person;
import parlour.core.PersonColour;
import parlour.core.Player;
import parlour.core.RulesKey;
import parlour.match.Deleted;
import parlour.match.MatchStore;
import parlour.match.MatchSummary;
import parlour.match.Progress;
import parlour.match.SavedMatch;
import parlour.match.Status;
import parlour.match.StoreException;
import parlour.storage.database.Database;
import parlour.storage.folder.DataFolder;
import parlour.storage.folder.MatchLocks;
import parlour.storage.folder.OwnFiles;
import parlour.storage.json.Json;
import parlour.storage.schema.Schema;
import parlour.storage.tables.MatchRows;
import parlour.storage.tables.MatchWriter;
import parlour.storage.tables.PersonRows;
import parlour.storage.tables.PlayerRows;
import parlour.storage.tables.RowCopies;
import parlour.storage.tables.SetupReader;
import parlour.storage.tables.Sql;

/** Keeps matches in the data folder's database. Nothing is opened before the first call. */
public final class SqliteMatchStore implements MatchStore, AutoCloseable {
    private final DataFolder folder;
    private final Catalogue games;
    private final Database database;
    private final MatchLocks locks;
    private final SetupReader setups = new SetupReader();

    public SqliteMatchStore(DataFolder folder, Catalogue games) {
        this.folder = folder;
        this.games = games;
        database = new Database(folder);
        locks = new MatchLocks(folder);
    }

    @Override
    public void save(Progress recent, Supplier<Progress> whole) {
        locks.renew();
        Sql.Work<Boolean> work = sql -> MatchWriter.append(sql, recent) || MatchWriter.replace(sql, whole.get());
        if (recent.standing().status() == Status.UNFINISHED) {
            database.writeQuickly(work);
        } else {
            database.write(work);
        }
    }

    @Override
    public void probe() {
        // A write that changes nothing but must reach the disk.
        database.write(sql -> sql.update("PRAGMA user_version = " + Schema.CURRENT.version()));
    }

    @Override
    public void replace(SavedMatch<?, ?, ?> match) {
        database.write(sql -> MatchWriter.replace(sql, match.progress()));
    }

    @Override
    public List<MatchSummary> unfinished(String game) {
        return summaries(
                "game = ? AND status = 'UNFINISHED' AND owner_kind IS NULL ORDER BY played_at DESC, ref DESC", game);
    }

    @Override
    public List<MatchSummary> owned(String kind, String id) {
        return summaries("owner_kind = ? AND owner_id = ? ORDER BY ref", kind, id);
    }

    @Override
    public List<MatchSummary> ownedAndPlayedBy(String kind, Player person) {
        return summaries(
                "owner_kind = ? AND player_1 = (SELECT ref FROM players WHERE name_key = ?) ORDER BY ref",
                kind,
                Names.key(person.name()));
    }

    @Override
    public List<String> owners(String kind) {
        return database.read(sql ->
                sql.list("SELECT id FROM owners WHERE kind = ? ORDER BY rowid DESC", row -> row.getString(1), kind));
    }

    @Override
    public Optional<String> ownerState(String kind, String id) {
        return database.read(sql ->
                sql.first("SELECT state FROM owners WHERE kind = ? AND id = ?", row -> row.getString(1), kind, id));
    }

    @Override
    public void saveOwnerState(String kind, String id, String state) {
        database.write(sql -> sql.update(
                "INSERT INTO owners VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET state = excluded.state",
                kind,
                id,
                state));
    }

    @Override
    public Optional<Long> lastSeed(RulesKey rules) {
        return database.read(sql -> sql.first(
                "SELECT seed FROM matches WHERE game = ? AND mode = ? ORDER BY started_at DESC, ref DESC LIMIT 1",
                row -> row.getLong(1),
                rules.game(),
                rules.mode()));
    }

    @Override
    public Optional<MatchSummary> find(String matchId) {
        return summaries("id = ?", matchId).stream().findFirst();
    }

    @Override
    public SavedMatch<?, ?, ?> load(String matchId) {
        return database.read(sql -> MatchRows.load(sql, games, setups, matchId));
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
        int spared = holding(claim -> database.write(sql -> {
            List<String> inPlay =
                    sql.list("SELECT id FROM matches WHERE status = 'UNFINISHED'", row -> row.getString(1)).stream()
                            .filter(claim.negate())
                            .toList();
            sql.update("DELETE FROM matches WHERE id NOT IN (SELECT value FROM json_each(?))", Json.write(inPlay));
            sql.script("""
                    DELETE FROM players WHERE ref NOT IN (SELECT player_1 FROM matches UNION SELECT player_2 FROM matches);
                    DELETE FROM owners WHERE NOT EXISTS (SELECT 1 FROM matches WHERE owner_kind = kind AND owner_id = owners.id)""");
            PlayerRows.forgetUnusedSentences(sql);
            return inPlay.size();
        }));
        if (!database.compact()) {
            folder.tell(new StoreException(
                    "trouble.notErased", folder.database() + "-wal", StoreException.phrase("reason.inUse")));
        }
        OwnFiles.deleteCopies(folder);
        return spared;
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
    public List<Person> people() {
        return database.read(PersonRows::all);
    }

    @Override
    public void addPerson(String name, Instant now) {
        database.write(sql -> PlayerRows.seat(sql, Lineup.of(Player.person(name)), now.toEpochMilli()));
    }

    @Override
    public void recolour(String name, PersonColour colour) {
        database.write(sql -> PersonRows.recolour(sql, name, colour));
    }

    @Override
    public int rename(String from, String to) {
        return holding(claim -> database.write(sql -> {
            Long ref = PlayerRows.refOf(sql, Player.person("", from)).orElse(null);
            if (ref == null) {
                return 0;
            }
            for (String opponent : sql.list(
                    "SELECT name FROM players, pairings WHERE (player_1, player_2) IN (VALUES (?1, ref), (ref, ?1))",
                    row -> row.getString(1),
                    ref)) {
                if (Names.same(opponent, to)) {
                    throw new StoreException("trouble.haveMet", from, opponent);
                }
            }
            if (!sql
                    .list(
                            "SELECT id FROM matches WHERE status = 'UNFINISHED' AND ? IN (player_1, player_2)",
                            row -> row.getString(1),
                            ref)
                    .stream()
                    .allMatch(claim)) {
                throw new StoreException("trouble.playerBusy", from);
            }
            return PlayerRows.rename(sql, ref, to);
        }));
    }

    @Override
    public void close() {
        database.close();
        locks.close();
    }

    private List<MatchSummary> summaries(String where, Object... values) {
        return database.read(sql -> MatchRows.summaries(sql, where, values));
    }

    /** Lets the work claim matches, and holds them until it is done, so that no one resumes one that is changing. */
    private int holding(ToIntFunction<Predicate<String>> work) {
        Set<String> held = new HashSet<>();
        try {
            return work.applyAsInt(id -> held.contains(id) || (claim(id) && held.add(id)));
        } finally {
            held.forEach(this::release);
        }
    }
}
