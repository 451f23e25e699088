package parlour.ui.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import parlour.app.Games;
import parlour.app.Run;
import parlour.core.Lineup;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.history.Order;
import parlour.history.PlayedRound;
import parlour.history.PlayerResults;
import parlour.history.Result;
import parlour.history.RoundFilter;
import parlour.history.RoundKey;
import parlour.history.RoundQuery;
import parlour.history.SortKey;
import parlour.history.TimeSpan;
import parlour.match.MatchRunner;
import parlour.match.Plans;
import parlour.storage.Stored;
import parlour.storage.history.SqliteHistory;
import parlour.ui.WithServices;
import parlour.ui.Wordings;
import parlour.ui.history.filter.Dates;
import parlour.ui.history.table.PagedList;
import parlour.ui.history.wording.HistoryWords;
import parlour.ui.history.wording.RoundColumns;
import parlour.words.Summaries;

class HistoryViewModelTest extends WithServices {
    private final HistoryWords words = new HistoryWords(Games.CATALOGUE, Clock.systemUTC());
    private HistoryViewModel model;

    @BeforeEach
    void open() {
        model = new HistoryViewModel(services(), navigator, Games.CATALOGUE, Clock.systemUTC());
    }

    @Test
    void newRoundsKeepTheFilterAndTheReadersRowInAnySort() {
        stored.dice("Zoë", "Ben", 400, 400, 1);
        model.refresh();
        model.filters().playerProperty().set(stored.idOf("ZOË"));
        model.rounds().sortBy(new Order<>(SortKey.SCORE, true));
        PlayedRound reading = rows().get(250);
        model.rounds().follow(() -> 250);
        stored.dice("Ben", "zoë", 300, 300, 2);
        stored.rps("Cleo", 2, 1);
        model.refresh();

        assertThat(rows()).hasSize(700).element(model.rounds().top()).isEqualTo(reading);
    }

    @Test
    void anyRowIsRightWhetherReachedByScrollingOrJumpingAndFewAreHeld() {
        stored.dice("Ana", "Ben", 1_750, 1_750, 1);
        model.filters().gamesProperty().set(Set.of("dice"));
        model.rounds()
                .sortBy(new Order<>(new RoundKey.OfDetail(words.details("dice").get(3)), true));
        List<PlayedRound> expected = stored.history.first(model.query(), 2_000);
        PagedList<PlayedRound> pages = model.rounds().rowsProperty().get();

        for (int index : List.of(1_749, 1_699, 420, 399, 500, 1_200, 0, 100)) {
            assertThat(pages.get(index)).isEqualTo(expected.get(index));
        }
        assertThat(rows()).isEqualTo(expected);
        assertThat(pages.held(0)).isNull();
        model.reset();
        assertThat(model.changed().get()).isFalse();
    }

    @Test
    void aSearchIgnoresCaseAndHasNoWildcards() {
        stored.dice("Zoë", "1_0%", 3, 3, 1);
        stored.dice("Ana", "1x0", 4, 4, 1);
        Map.of("ZOË", 3, "_", 3, "%", 3, "ë*", 0, "' OR 1", 0, "ROLLED", 7).forEach((text, count) -> {
            model.filters().searchProperty().set(text);
            assertThat(rows()).as(text).hasSize(count);
        });
    }

    @Test
    void aSearchFindsRoundsByTheWordsThatThePlayerSees() {
        stored.rps("Cleo", 3, 1);
        stored.dice("Rocky", "Ben", 2, 2, 1);
        Wordings wordings = Wordings.usual();
        wordings.otherProperty("rps").set(true);
        try (SqliteHistory reworded =
                new SqliteHistory(stored.folder, Games.CATALOGUE, new Summaries(Games.CATALOGUE, wordings::of))) {
            Map.of("ROCK", 5, "roc", 5, "rock against", 3, "rocky", 2, "rocks", 0, "stone", 0)
                    .forEach((text, count) -> assertThat(reworded.count(RoundFilter.ALL.containing(text)))
                            .as(text)
                            .isEqualTo(count));
            assertThat(reworded.first(RoundQuery.newestFirst(RoundFilter.ALL.ofGame("rps")), 1)
                            .get(0)
                            .summary())
                    .startsWith("Rock against");
        }
        assertThat(stored.history.count(RoundFilter.ALL.containing("stone against")))
                .isEqualTo(3);
    }

    @Test
    void aSearchFindsAGameOrAModeAndSeveralGamesCanBeChosen() {
        stored.dice("Ana", "Ben", 3, 3, 1);
        stored.rps("Ana", 2, 1);
        try (var match = stored.matches.start(
                Plans.pong(Lineup.of(Level.EASY.player(), Level.HARD.player()), Mode.TUNNEL, 1, 1))) {
            new MatchRunner<>(match).run();
        }
        int points = stored.rounds().size() - 5;
        Map.of("Dice", 3, "3d", points, "pong 3D", points, "arcade", 0).forEach((text, count) -> {
            model.filters().searchProperty().set(text);
            assertThat(rows()).as(text).hasSize(count);
            assertThat(model.matches().countProperty().get()).as(text).isEqualTo(Math.min(1, count));
        });

        model.reset();
        model.filters().gamesProperty().set(Set.of("dice", "rps"));
        assertThat(rows()).hasSize(5);
    }

    @Test
    void yesterdayIsOneDay() {
        for (int ago = 0; ago < 3; ago++) {
            try (Stored then = new Stored(home, Clock.offset(Clock.systemUTC(), Duration.ofDays(-ago)))) {
                then.dice("Ana", "Ben", ago + 1, ago + 1, 1);
            }
        }
        model.filters().datesProperty().set(Dates.YESTERDAY);
        assertThat(rows()).hasSize(2);
    }

    @Test
    void oneMatchReadsFromItsFirstRoundAndManyFromTheLatest() {
        model.showMatch("dice", stored.dice("Ana", "Ben", 3, 3, 1));
        assertThat(rows()).map(row -> row.round().number()).containsExactly(1, 2, 3);
        assertThat(model.changed().get()).isFalse();
        model.showEveryMatch();
        assertThat(rows()).map(row -> row.round().number()).containsExactly(3, 2, 1);
    }

    @Test
    void noColumnRepeatsAnotherOrMakesTextyADuel() {
        RoundColumns pong = words.roundColumns(RoundFilter.ALL.ofGame("pong"), Optional.empty());
        assertThat(pong.own()).map(RoundColumns.Own::heading).containsExactly("Hits", "Top speed");
        assertThat(pong.shared()).contains(SortKey.GAME, SortKey.WINNER);
        assertThat(words.roundColumns(RoundFilter.ALL.ofGame("texty"), Optional.empty())
                        .shared())
                .doesNotContain(SortKey.WINNER);

        Run.of(
                home,
                Run.of(home, "", "texty", "solve", "--seed", "1").out(),
                "texty",
                "--seed",
                "1",
                "--player",
                "Ana");
        model.refresh();
        assertThat(rows()).map(words::players).containsOnly("Ana");
        assertThat(words.result(model.matches().rowsProperty().get().get(0))).isEqualTo("Escaped");
    }

    @Test
    void statisticsCountFinishedMatchesInEitherSeatAsTheFiltersDo() {
        // The same seed gives the same seat the win.
        IntStream.range(0, 3).forEach(i -> stored.dice("Ana", "Ben", 1, 1, 1));
        IntStream.range(0, 3).forEach(i -> stored.dice("Ben", "ANA", 1, 1, 1));
        stored.dice("Ana", "Ben", 9, 2, 1);
        RoundFilter ana = RoundFilter.ALL.ofPlayers(stored.idOf("ana"), null);
        PlayerResults form = stored.history.statistics(ana, List.of()).own().orElseThrow();

        assertThat(List.of(form.played(), form.won(), form.bestStreak())).containsExactly(6, 3, 3);
        assertThat(stored.history.count(ana.ofResult(Result.WON))).isEqualTo(3);
        assertThat(stored.history.count(ana.ofResult(Result.UNFINISHED))).isEqualTo(2);
        assertThat(stored.history.count(ana.during(new TimeSpan(null, Instant.EPOCH))))
                .isZero();
    }

    private List<PlayedRound> rows() {
        PagedList<PlayedRound> pages = model.rounds().rowsProperty().get();
        return IntStream.range(0, pages.size())
                .mapToObj(index -> pages.get(index))
                .toList();
    }
}
