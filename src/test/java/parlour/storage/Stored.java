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
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.games.dice.engine.DiceGame;
import parlour.games.dice.engine.DiceInput;
import parlour.games.dice.engine.DiceSetup;
import parlour.games.rps.Duel;
import parlour.games.rps.engine.Rival;
import parlour.games.rps.engine.RpsGame;
import parlour.games.rps.engine.RpsSetup;
import parlour.games.rps.engine.Throw;
import parlour.history.PlayedRound;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;
import parlour.match.Matches;
import parlour.match.StoreException;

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
        folder = new DataFolder(path).telling(news::add);
        store = new SqliteMatchStore(folder, Games.rules());
        history = new SqliteHistory(folder);
        matches = new Matches(store, Runnable::run, clock, troubles::add);
    }

    /** Plays some rolls of a match of Dice and leaves it. Returns its id. */
    public String dice(String one, String two, int rounds, int rolls, long seed) {
        try (var match = matches.start(
                new DiceGame(), new DiceSetup(new Lineup(Player.person(one), Player.person(two)), rounds), seed)) {
            Collections.nCopies(rolls, DiceInput.ROLL).forEach(match::play);
            return match.header().id();
        }
    }

    public String rps(String player, int rounds, long seed) {
        try (var match = matches.start(new RpsGame(), new RpsSetup(player, Rival.RANDOM, RpsSetup.ENDLESS), seed)) {
            Collections.nCopies(rounds, Throw.STONE).forEach(new Duel(match)::play);
            return match.header().id();
        }
    }

    /** Every round, newest first. */
    public List<PlayedRound> rounds() {
        return history.first(RoundQuery.newestFirst(RoundFilter.ALL), Integer.MAX_VALUE);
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
