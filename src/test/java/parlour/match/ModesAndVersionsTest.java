package parlour.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.core.Catalogue;
import parlour.core.Game;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Score;
import parlour.history.PlayedRound;
import parlour.history.RecordKind;
import parlour.history.RoundFilter;
import parlour.history.RoundKey;
import parlour.history.RoundQuery;
import parlour.history.Rows;
import parlour.history.SortKey;
import parlour.storage.Stored;
import parlour.storage.WithStorage;
import parlour.ui.history.wording.HistoryWords;

/** A history written under version 1 of a game's rules, opened by a Parlour that has version 2 and another mode. */
class ModesAndVersionsTest extends WithStorage {
    private static final Catalogue EARLIER = new Catalogue(List.of(Game.of(Counting.FIRST)));
    private static final Catalogue LATER =
            new Catalogue(List.of(Game.of(Counting.FIRST, Counting.SECOND, Counting.ALONE)));

    private String unfinished;
    private String second;

    @BeforeEach
    void playUnderEach() {
        reopen(EARLIER);
        play(Counting.FIRST.plan(new Counting.Target(9), Tape.ANA_AND_BEN, 1), 4, 9);
        unfinished = play(Counting.FIRST.plan(new Counting.Target(9), Tape.ANA_AND_BEN, 1), 1);
        reopen(LATER);
        second = play(Counting.SECOND.plan(new Counting.Multiplied(12, 2), Tape.ANA_AND_BEN, 1), 1, 6);
        play(Counting.ALONE.plan(new Counting.Target(7), Lineup.of(Plans.ANA), 1), 7);
    }

    @Test
    void eachRoundIsToldAndSearchedInItsOwnRulesWords() {
        assertThat(sortedBy(SortKey.SUMMARY))
                .map(PlayedRound::summary)
                .containsExactly(
                        "A big step",
                        "Ana added 1",
                        "Ana added 4",
                        "Ana made a small move of 2",
                        "Ben added 9",
                        "Ben made a big move of 12");
        assertThat(stored.history.count(RoundFilter.ALL.containing("BIG"))).isEqualTo(2);
    }

    @Test
    void aDetailIsOneColumnWhereverEachVersionKeepsIt() throws IOException {
        RoundKey added = new RoundKey.OfDetail(Counting.ADDED);
        assertThat(sortedBy(added))
                .map(played -> played.plain(Counting.ADDED))
                .containsExactly(1L, 2L, 4L, 9L, 12L, "");

        Path file = home.resolve("rounds.csv");
        stored.history.export(
                new RoundQuery(RoundFilter.ALL, added, true),
                LATER.games().get(0).details(),
                file,
                done -> {},
                () -> false);
        List<String> lines = Files.readAllLines(file);
        assertThat(lines.get(0)).endsWith(",summary,added,mover,size");
        assertThat(lines.get(1)).endsWith(",1,Ana,");
        assertThat(lines.get(2)).endsWith(",2,Ana,SMALL");
    }

    @Test
    void eachModeAndVersionHasItsOwnRecords() {
        HistoryWords words = new HistoryWords(LATER, Tape.CLOCK);
        List<RecordKind> feats = List.of(
                new RecordKind.OfRound(Counting.FIRST.key(), 0),
                new RecordKind.OfRound(Counting.SECOND.key(), 2),
                new RecordKind.OfMatch(Counting.ALONE.key(), RecordKind.Measure.SCORE));

        assertThat(stored.history.statistics(RoundFilter.ALL, feats).records())
                .map(best -> words.title(best.match().rules()) + ": " + best.value())
                .containsExactly("Counting Classic, rules 1: 9", "Counting Classic: 12", "Counting Solo: 7");
    }

    @Test
    void anOldMatchResumesUnderItsOwnRules() {
        try (var match = stored.matches.resume(unfinished).join()) {
            assertThat(match.header().rules()).isEqualTo(Counting.FIRST);
            assertThat(match.header().setup()).isEqualTo(new Counting.Target(9));
            assertThat(match.engine().score()).isEqualTo(new Score(1, 0));
        }
    }

    @Test
    void theEarlierParlourListsTheLaterRoundsAndRefusesToReplayThem() {
        Path file = home.resolve("second.parlour");
        stored.matches.export(second, file).join();
        assertThat(stored.matches.verify(file).join().rules()).isEqualTo(Counting.SECOND.key());

        reopen(EARLIER);

        assertThat(sortedBy(SortKey.SUMMARY))
                .hasSize(6)
                .map(PlayedRound::summary)
                .contains("Ben added 9", "TWO, BIG, 12");
        assertThatThrownBy(stored.matches.replay(second)::join).hasMessageContaining("newer version");
        assertThatThrownBy(stored.matches.verify(file)::join).hasMessageContaining("newer version");
    }

    /** A row at a time, so that each is found from the one before. */
    private List<PlayedRound> sortedBy(RoundKey key) {
        Rows<PlayedRound> rows = stored.history.rounds(new RoundQuery(RoundFilter.ALL, key, true));
        List<PlayedRound> all = new ArrayList<>();
        for (var page = rows.first(1); !page.isEmpty(); page = rows.after(page.get(0), 1)) {
            all.addAll(page);
        }
        return all;
    }

    private void reopen(Catalogue games) {
        stored.close();
        stored = new Stored(home, Clock.systemUTC(), games);
    }

    private <S> String play(MatchPlan<S, Integer, Counting.Sum> plan, Integer... moves) {
        try (var match = stored.matches.start(plan)) {
            List.of(moves).forEach(match::play);
            return match.header().id();
        }
    }
}
