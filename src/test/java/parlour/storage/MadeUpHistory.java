package parlour.storage;

import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import parlour.storage.folder.DataFolder;
import parlour.storage.schema.Schema;
import parlour.storage.tables.Sql;

/** A year of Dice and Pong among eight players, written straight into the tables. It has no recordings. */
public final class MadeUpHistory {
    private static final String MATCHES = """
            WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?1 / ?2),
                named AS (SELECT i, 'Player ' || (i % 5) AS one, 'Zoë ' || (i / 5 % 3) AS two FROM n)
            INSERT INTO matches (id, game, rules, setup, seed, player_1, player_2, computer_1, computer_2,
                started_at, played_at, status, steps, rounds, score_1, score_2, checksum)
            SELECT printf('%036d', i), iif(i % 3, 'dice', 'pong'), 1,
                json_patch(json_object('players', json_object('one', json_object('name', one), 'two', json_object('name', two))),
                    iif(i % 3, json_object('rounds', ?2), json_object('mode', iif(i % 2, 'ARCADE', 'TUNNEL')))),
                i, one, two, 0, 0, ?3 + i * ?2 * ?4, ?3 + (i + 1) * ?2 * ?4,
                iif(i * 7919 % 11 < 6, 'WON_BY_ONE', 'WON_BY_TWO'), ?2, ?2,
                i * 7919 % 2003 - 1000, i * 104729 % 2003 - 1000, 0 FROM named""";

    /** Dice has every roll that its rules allow. Pong has rallies of up to 60 hits, each at any of 8 speeds. */
    private static final String ROUNDS = """
            WITH RECURSIVE n(i, r) AS (SELECT 0, 1 UNION ALL SELECT i + 1, r * 48271 % 2147483647 FROM n WHERE i + 1 < ?1),
                drawn AS (SELECT i, r, r / 7 % 2 AS first, r / 17 % 6 + 1 AS die, r / 103 % 10 AS type, r / 1031 % 60 AS hits FROM n),
                staked AS (SELECT *, iif(type < 8, (hits % 10 + 1) * iif(type < 5, 10, 20), 200) AS stake FROM drawn)
            INSERT INTO rounds (match, number, game, played_at, player_1, player_2, outcome, score_1, score_2,
                summary, fact_1, fact_2, fact_3, fact_4, fact_5)
            SELECT ref, i % ?2 + 1, game, started_at + i % ?2 * ?3, player_1, player_2,
                iif(die % 2, 'ONE', 'TWO'), r % 2003 - 1000, r % 1999 - 1000,
                printf('%s rolled %d and won %d (regular)', player_1, die, stake), iif(first, 'ONE', 'TWO'),
                iif(game = 'dice', iif(type < 5, 'REGULAR', iif(type < 8, 'DOUBLE', 'BONUS')), hits),
                iif(game = 'dice', die, 440 + 30 * hits + type % 8),
                iif(game = 'dice', stake, NULL), iif(game = 'dice', iif(die % 2 = first, stake, -stake), NULL)
            FROM staked CROSS JOIN matches ON ref = i / ?2 + 1""";

    private MadeUpHistory() {}

    /** In today's format. */
    public static void fill(Path folder, int rounds, int each) {
        fillFormatOne(folder, rounds, each);
        try (Stored stored = new Stored(folder)) {
            stored.history.version();
        }
    }

    /** As release 1 would have stored it. */
    public static void fillFormatOne(Path folder, int rounds, int each) {
        long year = Duration.ofDays(365).toMillis();
        try (Sql sql = Sql.open(new DataFolder(folder).created().resolve("history.db"), 0)) {
            Schema.create(sql, 1);
            sql.update(MATCHES, rounds, each, System.currentTimeMillis() - year, year / rounds);
            sql.update(ROUNDS, rounds, each, year / rounds);
            sql.script("PRAGMA journal_mode = WAL");
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
