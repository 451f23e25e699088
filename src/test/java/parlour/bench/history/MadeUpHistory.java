package parlour.bench.history;

import java.nio.file.Path;
import java.time.Duration;
import parlour.storage.Stored;

/** A year of Dice and Pong among eight players, written straight into the real schema. It has no recordings. */
public final class MadeUpHistory {
    private MadeUpHistory() {}

    public static void fill(Path folder, int rounds, int each) {
        long year = Duration.ofDays(365).toMillis();
        try (Stored stored = new Stored(folder)) {
            stored.history.version();
            stored.sql("""
                    WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %1$d / %2$d)
                    INSERT INTO matches (id, game, rules, setup, seed, player_1, player_2, computer_1, computer_2,
                        started_at, played_at, status, steps, rounds, score_1, score_2, checksum)
                    SELECT printf('%%036d', i), iif(i %% 3, 'dice', 'pong'), 1, '{}', i, 'Player ' || (i %% 5),
                        'Zoë ' || (i / 5 %% 3), 0, 0, %3$d + i * %2$d * %4$d, %3$d + (i + 1) * %2$d * %4$d,
                        iif(i * 7919 %% 11 < 6, 'WON_BY_ONE', 'WON_BY_TWO'), %2$d, %2$d,
                        i * 7919 %% 2003 - 1000, i * 104729 %% 2003 - 1000, 0 FROM n""".formatted(rounds, each, System.currentTimeMillis() - year, year / rounds));
            stored.sql("""
                    WITH RECURSIVE n(i, r) AS (
                        SELECT 0, 1 UNION ALL SELECT i + 1, r * 48271 %% 2147483647 FROM n WHERE i + 1 < %1$d)
                    INSERT INTO rounds (match, number, game, played_at, player_1, player_2, outcome, score_1, score_2,
                        summary, fact_1, fact_2, fact_3, fact_4, fact_5)
                    SELECT ref, i %% %2$d + 1, game, started_at + i %% %2$d * %3$d, player_1, player_2,
                        iif(r %% 2, 'ONE', 'TWO'), r %% 2003 - 1000, r %% 1999 - 1000,
                        printf('%%s rolled %%d and won %%d (regular)', player_1, r %% 6 + 1, r %% 191), 'ONE',
                        iif(game = 'dice', 'REGULAR', r %% 40), r %% 6 + 1,
                        iif(game = 'dice', r %% 191, NULL), iif(game = 'dice', r %% 191, NULL)
                    FROM n CROSS JOIN matches ON ref = i / %2$d + 1""".formatted(rounds, each, year / rounds));
        }
    }
}
