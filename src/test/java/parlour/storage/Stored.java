package parlour.storage;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import parlour.app.Games;
import parlour.core.Catalogue;
import parlour.core.Lineup;
import parlour.core.Names;
import parlour.core.Person;
import parlour.core.Player;
import parlour.games.dice.engine.DiceInput;
import parlour.games.rps.Duel;
import parlour.games.rps.engine.OpponentKind;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.games.texty.TextyRules;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.TextySetup;
import parlour.games.texty.narration.Conversation;
import parlour.history.MatchKey;
import parlour.history.Order;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;
import parlour.match.Matches;
import parlour.match.Plans;
import parlour.match.StoreException;
import parlour.storage.database.Database;
import parlour.storage.folder.DataFolder;
import parlour.storage.history.SqliteHistory;
import parlour.storage.matchfile.JsonMatchFiles;
import parlour.words.Summaries;
import parlour.words.Words;

/** A real data folder for one test, with every call on the test's own thread. */
public final class Stored implements AutoCloseable {
    public final DataFolder folder;
    public final SqliteMatchStore store;
    public final SqliteHistory history;
    public final Matches matches;
    public final List<StoreException> troubles = new ArrayList<>();

    /** What was said of files that were set aside or left alone. */
    public final List<StoreException> news = new ArrayList<>();

    public Stored(Path path) {
        this(path, Clock.systemUTC());
    }

    public Stored(Path path, Clock clock) {
        this(path, clock, Games.CATALOGUE);
    }

    public Stored(Path path, Clock clock, Catalogue games) {
        folder = new DataFolder(path).telling(news::add);
        store = new SqliteMatchStore(folder, games);
        history = new SqliteHistory(folder, games, new Summaries(games));
        matches = new Matches(
                store, new JsonMatchFiles(folder, games), Runnable::run, Runnable::run, clock, troubles::add);
    }

    /** Plays some rolls of a match of Dice and leaves it. Returns its id. */
    public String dice(String one, String two, int rounds, int rolls, long seed) {
        try (var match = matches.start(Plans.dice(Lineup.of(Player.person(one), Player.person(two)), rounds, seed))) {
            Collections.nCopies(rolls, DiceInput.ROLL).forEach(match::play);
            return match.header().id();
        }
    }

    public String rps(String player, int rounds, long seed) {
        try (var match = matches.start(Plans.rps(player, OpponentKind.RANDOM, RpsSetup.ENDLESS, seed))) {
            Collections.nCopies(rounds, Throw.STONE).forEach(new Duel(match)::play);
            return match.header().id();
        }
    }

    /** Types the lines in a small maze and leaves it. Returns the run's id. */
    public String texty(String player, Pack pack, long seed, String... lines) {
        TextySetup setup = TextySetup.generate(Difficulty.NORMAL, 3, pack, seed);
        try (var match = matches.start(TextyRules.plan(Player.person(player), setup, seed))) {
            List.of(lines).forEach(new Conversation(match, Words.shared(), line -> {})::type);
            return match.header().id();
        }
    }

    /** Every round, newest first. */
    public List<PlayedRound> rounds() {
        return history.first(RoundQuery.newestFirst(RoundFilter.ALL), Integer.MAX_VALUE);
    }

    /** Every match, oldest first. */
    public List<PlayedMatch> list() {
        return history.matches(RoundFilter.ALL, new Order<>(MatchKey.WHEN, true))
                .first(Integer.MAX_VALUE);
    }

    /** The names of the people who have played, the most recent first. */
    public List<String> people() {
        return matches.people().join().stream().map(Person::name).toList();
    }

    /** The id of the person with this name. */
    public String idOf(String name) {
        return matches.people().join().stream()
                .filter(person -> Names.same(person.name(), name))
                .findFirst()
                .orElseThrow()
                .id();
    }

    /** Reaches into the database behind Parlour's back. Returns the first value of the result, if there is one. */
    public String sql(String statement) {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.database());
                Statement raw = connection.createStatement()) {
            return raw.execute(statement) ? raw.getResultSet().getString(1) : "";
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    /** Every row of every table, as text. */
    public List<String> dump() {
        try (Database database = new Database(folder)) {
            return database.read(sql -> {
                List<String> rows = new ArrayList<>();
                String tables = "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table'";
                for (String table : sql.list(tables + " AND name NOT LIKE 'sqlite%'", row -> row.getString(1))) {
                    String columns =
                            "SELECT group_concat('quote(' || name || ')', ' || '','' || ') FROM pragma_table_info(?)";
                    String values =
                            sql.list(columns, row -> row.getString(1), table).get(0);
                    rows.addAll(sql.list("SELECT " + values + " FROM " + table, row -> table + " " + row.getString(1)));
                }
                return rows.stream().sorted().toList();
            });
        }
    }

    @Override
    public void close() {
        store.close();
        history.close();
    }
}
