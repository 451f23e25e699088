package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.core.RulesKey;
import parlour.games.dice.DiceRules;
import parlour.history.MatchKey;
import parlour.history.Order;
import parlour.history.PlayedMatch;
import parlour.history.RecordKind;
import parlour.history.RoundFilter;
import parlour.history.Rows;
import parlour.storage.schema.Schema;
import parlour.storage.tables.Sql;

/** The order and the records of four matches, named a to d, whose figures are known. Their setups cannot be read. */
class StoredMatchesTest extends WithStorage {
    @BeforeEach
    void store() throws SQLException {
        try (Sql sql = Sql.open(stored.folder.database(), 0)) {
            Schema.create(sql, 1);
            sql.script("""
                INSERT INTO matches (id, game, player_1, player_2, started_at, status, rounds, score_1, score_2,
                    rules, setup, seed, computer_1, computer_2, played_at, steps, checksum)
                SELECT *, 1, '{}', 0, 0, 0, 9, 0, 0 FROM (VALUES
                    ('a', 'pong', 'cleo', 'Ana', 3, 'WON_BY_TWO', 12, 5, 7),
                    ('b', 'dice', 'Ben', 'Ana', 1, 'WON_BY_ONE', 9, 300, 100),
                    ('c', 'dice', 'ana', 'Dev', 4, 'WON_BY_TWO', 10, -200, 50),
                    ('d', 'dice', 'Ana', 'Ben', 2, 'UNFINISHED', 40, 900, 0));
                INSERT INTO rounds (match, number, game, played_at, player_1, player_2, outcome, score_1, score_2,
                    summary, fact_4)
                SELECT ref, 1, game, 9, player_1, player_2, 'ONE', 0, 0, '', rounds * 5 FROM matches""");
        }
    }

    @Test
    void matchesSortByEveryColumnEitherWay() {
        Map.of(
                        MatchKey.WHEN, "bdac",
                        MatchKey.GAME, "bdca",
                        MatchKey.PLAYERS, "dcba",
                        MatchKey.ROUNDS, "bcad",
                        MatchKey.RESULT, "abcd",
                        MatchKey.SCORE, "cabd")
                .forEach((key, ids) -> {
                    assertThat(oneByOne(new Order<>(key, true))).as("%s", key).isEqualTo(ids);
                    assertThat(oneByOne(Order.descending(key)))
                            .as("%s down", key)
                            .isEqualTo(new StringBuilder(ids).reverse().toString());
                });
    }

    @Test
    void onlyARoundsRecordMayComeFromAnUnfinishedMatch() {
        assertThat(diceRecords(RoundFilter.ALL)).containsExactly("300 in b", "250 in c", "10 in c", "200 in d");
    }

    @Test
    void aPlayerIsMeasuredByTheirOwnScoreAndHasNoMarginWithoutAWin() {
        assertThat(diceRecords(RoundFilter.ALL.ofPlayers(stored.idOf("ANA"), null)))
                .containsExactly("100 in b", "10 in c", "200 in d");
    }

    private String oneByOne(Order<MatchKey> order) {
        Rows<PlayedMatch> rows = stored.history.matches(RoundFilter.ALL, order);
        List<PlayedMatch> all = new ArrayList<>();
        for (var page = rows.first(1); !page.isEmpty(); page = rows.after(page.get(0), 1)) {
            all.addAll(page);
        }
        return all.stream().map(PlayedMatch::id).collect(Collectors.joining());
    }

    private List<String> diceRecords(RoundFilter filter) {
        RulesKey dice = new DiceRules().key();
        List<RecordKind> kinds = List.of(
                new RecordKind.OfMatch(dice, RecordKind.Measure.SCORE),
                new RecordKind.OfMatch(dice, RecordKind.Measure.MARGIN),
                new RecordKind.OfMatch(dice, RecordKind.Measure.LENGTH),
                new RecordKind.OfRound(dice, 3));
        return stored.history.statistics(filter, kinds).records().stream()
                .map(best -> best.value() + " in " + best.match().id())
                .toList();
    }
}
