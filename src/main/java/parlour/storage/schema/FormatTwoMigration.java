package parlour.storage.schema;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleConsumer;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.RulesKey;
import parlour.storage.json.FormatOneSetup;
import parlour.storage.tables.PlayerRows;
import parlour.storage.tables.Seating;
import parlour.storage.tables.Sql;
import parlour.storage.tables.StoredSetup;

/** Copies format 1's tables into format 2's. Every match and round keeps its key, and so its place in every order. */
final class FormatTwoMigration implements Migration {
    private static final int MATCHES_A_BATCH = 200;
    private static final int ROUNDS_A_BATCH = 20_000;
    private static final int LONGEST_SETUP_KEPT = 2_000;

    private static final String SET_ASIDE = """
            DROP TRIGGER match_added; DROP TRIGGER match_played; DROP TRIGGER match_deleted; DROP TABLE pairings;
            DROP INDEX matches_unfinished; DROP INDEX matches_by_time; DROP INDEX matches_by_game;
            DROP INDEX matches_decided; DROP INDEX rounds_by_time; DROP INDEX rounds_by_game;
            ALTER TABLE matches RENAME TO old_matches;
            ALTER TABLE inputs RENAME TO old_inputs;
            ALTER TABLE rounds RENAME TO old_rounds""";

    private static final String COPY_MATCH = """
            INSERT INTO matches SELECT ref, id, game, ?, rules, ?, ?, seed, '', ?, ?, ?, ?, ?, ?, NULL, NULL, NULL,
                started_at, played_at, status, FALSE, steps, rounds, score_1, score_2, checksum
            FROM old_matches WHERE ref = ?""";

    private static final String COPY_ROUNDS = """
            INSERT INTO rounds (id, match, number, game, mode, rules, played_at, player_1, player_2, name_1, name_2,
                outcome, score_1, score_2, fact_1, fact_2, fact_3, fact_4, fact_5, fact_6)
            SELECT r.id, match, number, m.game, mode, rules, r.played_at, m.player_1, m.player_2, r.player_1, r.player_2,
                outcome, r.score_1, r.score_2, fact_1, fact_2, fact_3, fact_4, fact_5, fact_6
            FROM old_rounds r CROSS JOIN matches m ON ref = match WHERE r.id > ? AND r.id <= ?""";

    /** Format 1 let a clock that was set back reorder a resumed match's rounds. */
    private static final String KEEP_TIMES_IN_ORDER = """
            UPDATE rounds SET played_at = latest FROM (
                SELECT id, max(played_at) OVER (PARTITION BY match ORDER BY number) AS latest FROM rounds) AS ordered
            WHERE rounds.id = ordered.id AND played_at < latest;
            UPDATE matches SET played_at = latest FROM (
                SELECT match, max(played_at) AS latest FROM rounds GROUP BY match)
            WHERE ref = match AND played_at < latest""";

    private static final String NOTE_WHEN_PLAYERS_PLAYED = """
            UPDATE players SET played_at = max(played_at, latest) FROM (
                SELECT player, max(started_at) AS latest FROM (
                    SELECT player_1 AS player, started_at FROM matches UNION ALL SELECT player_2, started_at FROM matches)
                GROUP BY player)
            WHERE ref = player""";

    /** What format 1 knew of a match before it began. */
    private record OldPlan(String game, String setup, Player one, Player two) {}

    private record NewPlan(String mode, StoredSetup setup, Seating seating) {}

    @Override
    public void run(Sql sql, DoubleConsumer progress) throws SQLException {
        sql.script(SET_ASIDE);
        sql.script(Schema.script(2));
        copyPeople(sql);
        copyMatches(sql, share -> progress.accept(0.4 * share));
        sql.script(NOTE_WHEN_PLAYERS_PLAYED);
        sql.script("INSERT INTO inputs SELECT * FROM old_inputs");
        long lastRound = sql.number("SELECT max(id) FROM old_rounds");
        for (long done = 0; done < lastRound; done += ROUNDS_A_BATCH) {
            sql.update(COPY_ROUNDS, done, done + ROUNDS_A_BATCH);
            progress.accept(0.4 + 0.5 * done / lastRound);
        }
        sql.script(KEEP_TIMES_IN_ORDER);
        sql.script("DROP TABLE old_rounds; DROP TABLE old_inputs; DROP TABLE old_matches; DROP TABLE people");
    }

    private static void copyPeople(Sql sql) throws SQLException {
        for (Map.Entry<String, Long> person :
                sql.list("SELECT name, played_at FROM people", row -> Map.entry(row.getString(1), row.getLong(2)))) {
            PlayerRows.seat(sql, Lineup.of(Player.person("", person.getKey())), person.getValue());
        }
    }

    /** One at a time, since a setup may hold a pack of many megabytes. */
    private static void copyMatches(Sql sql, DoubleConsumer progress) throws SQLException {
        long total = sql.number("SELECT count(*) FROM old_matches");
        // Most matches repeat an earlier one's players and setup.
        Map<OldPlan, NewPlan> converted = new HashMap<>();
        try (Statement query = sql.connection().createStatement();
                ResultSet row = query.executeQuery("SELECT * FROM old_matches")) {
            for (long done = 1; row.next(); done++) {
                OldPlan old = read(row);
                NewPlan known = converted.get(old);
                NewPlan plan = known == null ? convert(sql, old) : known;
                if (old.setup().length() <= LONGEST_SETUP_KEPT) {
                    converted.put(old, plan);
                }
                copy(sql, row.getLong("ref"), plan);
                if (done % MATCHES_A_BATCH == 0) {
                    progress.accept((double) done / total);
                }
            }
        }
    }

    private static OldPlan read(ResultSet row) throws SQLException {
        String game = row.getString("game");
        return new OldPlan(
                game,
                row.getString("setup"),
                FormatOneSetup.player(game, row.getString("player_1"), row.getBoolean("computer_1")),
                FormatOneSetup.player(game, row.getString("player_2"), row.getBoolean("computer_2")));
    }

    private static NewPlan convert(Sql sql, OldPlan match) throws SQLException {
        FormatOneSetup parts;
        try {
            parts = FormatOneSetup.read(match.game(), match.setup());
        } catch (IOException | RuntimeException unreadable) {
            // It could not be replayed before either, and its rounds stay in the history.
            parts = new FormatOneSetup(RulesKey.CLASSIC, match.setup(), Lineup.of(match.one(), match.two()));
        }
        return new NewPlan(
                parts.mode(), StoredSetup.store(sql, parts.setup()), PlayerRows.seat(sql, parts.lineup(), 0));
    }

    private static void copy(Sql sql, long ref, NewPlan plan) throws SQLException {
        Seating seating = plan.seating();
        sql.update(
                COPY_MATCH,
                plan.mode(),
                plan.setup().json(),
                plan.setup().pack(),
                seating.one().ref(),
                seating.two().ref(),
                seating.one().name(),
                seating.two().name(),
                seating.one().parameters(),
                seating.two().parameters(),
                ref);
    }
}
