package parlour.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.history.PlayedRound;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;
import parlour.history.Rows;
import parlour.history.SortKey;

class SqliteHistoryTest extends WithStorage {
    private static final Map<SortKey, Comparator<PlayedRound>> ORDERS = Map.of(
            SortKey.WHEN, Comparator.comparing(PlayedRound::playedAt),
            SortKey.GAME, Comparator.comparing(PlayedRound::game),
            SortKey.PLAYERS, Comparator.comparing(PlayedRound::player1, String.CASE_INSENSITIVE_ORDER),
            SortKey.ROUND, Comparator.comparing(played -> played.round().number()),
            SortKey.SUMMARY, Comparator.comparing(PlayedRound::summary, String.CASE_INSENSITIVE_ORDER),
            SortKey.WINNER, Comparator.comparing(played -> played.winner().orElse(""), String.CASE_INSENSITIVE_ORDER),
            SortKey.SCORE, Comparator.comparing(played -> played.round().score().one()));

    private String first;

    @BeforeEach
    void play() {
        first = stored.dice("ana", "Ben", 23, 23, 1);
        stored.rps("Cleo", 18, 2);
        stored.dice("Bea", "ana", 12, 12, 3);
    }

    @ParameterizedTest
    @EnumSource(SortKey.class)
    void pagingByKeyGivesEveryRoundOnceInOrderEitherWay(SortKey key) {
        RoundQuery up = new RoundQuery(RoundFilter.ALL, key, true);
        List<PlayedRound> ascending = inPagesOfSeven(up);
        List<PlayedRound> descending = inPagesOfSeven(up.reversed());
        Collections.reverse(descending);

        assertThat(ascending)
                .hasSize(53)
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(ORDERS.get(key))
                .isEqualTo(descending);
        assertThat(stored.history.rounds(up).at(31)).contains(ascending.get(31));
        assertThat(stored.history.rounds(up).at(53)).isEmpty();
    }

    @Test
    void filtersNarrowByGameAndByMatch() {
        assertThat(stored.history.count(RoundFilter.ALL.ofGame("dice"))).isEqualTo(35);
        assertThat(inPagesOfSeven(
                        RoundQuery.newestFirst(RoundFilter.ALL.ofGame("dice").ofMatch(first))))
                .hasSize(23)
                .allMatch(played -> played.matchId().equals(first));
    }

    @Test
    void laterRoundsChangeTheVersionAndStayOutOfAFrozenQuery() {
        long version = stored.history.version();
        Rows<PlayedRound> frozen = stored.history.rounds(RoundQuery.newestFirst(RoundFilter.ALL));
        assertThat(stored.history.version()).isEqualTo(version);

        stored.rps("Cleo", 2, 2);
        assertThat(stored.history.version()).isNotEqualTo(version);
        assertThat(frozen.count()).isEqualTo(53);
        assertThat(stored.history.count(RoundFilter.ALL)).isEqualTo(55);
    }

    private List<PlayedRound> inPagesOfSeven(RoundQuery query) {
        List<PlayedRound> all = new ArrayList<>();
        for (var page = stored.history.first(query, 7);
                !page.isEmpty();
                page = stored.history.rounds(query).after(page.get(page.size() - 1), 7)) {
            all.addAll(page);
        }
        return all;
    }
}
