package parlour.ui.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.app.Games;
import parlour.games.dice.DiceRules;
import parlour.history.PlayerResults;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.Result;
import parlour.history.RoundFilter;
import parlour.history.RoundKey;
import parlour.history.RoundQuery;
import parlour.history.SortKey;
import parlour.history.TimeSpan;
import parlour.storage.history.SqliteHistory;
import parlour.ui.WithServices;
import parlour.ui.Wordings;
import parlour.ui.history.table.Pages;
import parlour.ui.history.wording.HistoryWords;
import parlour.words.Summaries;

class HistoryViewModelTest extends WithServices {
    private final HistoryWords words = new HistoryWords(Games.CATALOGUE, Clock.systemUTC());
    private HistoryViewModel model;

    @BeforeEach
    void open() {
        model = new HistoryViewModel(services(), words, Clock.systemUTC());
    }

    @Test
    void newRoundsKeepTheFilterAndTheReadersRowInAnySort() {
        stored.dice("Zoë", "Ben", 400, 400, 1);
        model.refresh();
        model.filters().playerProperty().set(stored.idOf("ZOË"));
        model.rounds().sortBy(SortKey.SCORE);
        PlayedRound reading = rows().get(250);
        model.rounds().follow(() -> 250);
        stored.dice("Ben", "zoë", 300, 300, 2);
        stored.rps("Cleo", 2, 1);
        model.refresh();

        assertThat(rows()).hasSize(700).element(model.rounds().place()).isEqualTo(reading);
    }

    @Test
    void anyRowIsRightWhetherReachedByScrollingOrJumpingAndFewAreHeld() {
        stored.dice("Ana", "Ben", 1_750, 1_750, 1);
        model.filters().gameProperty().set("dice");
        model.rounds().sortBy(new RoundKey.OfDetail(words.details("dice").get(3)));
        List<PlayedRound> expected = stored.history.first(model.query(), 2_000);
        Pages<PlayedRound> pages = model.rounds().rowsProperty().get();

        for (int index : List.of(1_749, 1_699, 420, 399, 500, 1_200, 0, 100)) {
            assertThat(pages.get(index).rowProperty().get()).isEqualTo(expected.get(index));
        }
        assertThat(rows()).isEqualTo(expected);
        assertThat(pages.find(expected.get(0)::equals)).isEqualTo(-1);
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
    void aDeletedMatchThatIsImportedAgainLeavesNothingToUndo(@TempDir Path elsewhere) {
        model.showMatch("dice", stored.dice("Ana", "Ben", 1, 1, 1));
        PlayedMatch match = model.selectedProperty().get();
        ActionsViewModel actions = new ActionsViewModel(services(), model, words);
        Path file = elsewhere.resolve("match.json");
        actions.exportMatch(match, file);
        actions.delete(match);
        assertThat(actions.canUndo().get()).isTrue();
        actions.importFile(file);
        assertThat(actions.canUndo().get()).isFalse();
        assertThat(rows()).hasSize(1);
    }

    @Test
    void deletingAndUndoingMoveTheRowsAndTheCardsLine() {
        String id = stored.dice("Ana", "Ben", 1, 1, 1);
        String line = CardLines.of(services(), DiceRules.ID).join();
        assertThat(line).matches("(Ana leads Ben|Ben leads Ana) 1–0");
        ActionsViewModel actions = new ActionsViewModel(services(), model, words);
        model.showMatch("dice", id);
        actions.delete(model.selectedProperty().get());
        assertThat(rows()).isEmpty();
        assertThat(CardLines.of(services(), DiceRules.ID).join()).isEmpty();

        actions.undo();
        assertThat(rows()).hasSize(1);
        assertThat(CardLines.of(services(), DiceRules.ID).join()).isEqualTo(line);
    }

    @Test
    void undoGoesBackThroughSeveralDeletionsLatestFirst() {
        ActionsViewModel actions = new ActionsViewModel(services(), model, words);
        for (String name : List.of("Ana", "Cleo")) {
            model.showMatch("dice", stored.dice(name, "Ben", 1, 1, 1));
            actions.delete(model.selectedProperty().get());
        }
        actions.undo();
        assertThat(stored.rounds()).map(PlayedRound::player1).containsExactly("Cleo");
        assertThat(actions.messageProperty().get()).contains("Ana");

        actions.undo();
        assertThat(stored.rounds()).hasSize(2);
        assertThat(actions.messageProperty().get()).isEmpty();
    }

    @Test
    void clearingNeedsAYesAndEndsTheChanceToUndo() {
        stored.dice("Ana", "Ben", 2, 2, 1);
        model.showMatch("dice", stored.dice("Cleo", "Ben", 1, 1, 1));
        ActionsViewModel actions = new ActionsViewModel(services(), model, words);
        actions.delete(model.selectedProperty().get());
        actions.askToClear();
        actions.answer(false);
        actions.answer(true);
        assertThat(rows()).hasSize(2);

        actions.askToClear();
        actions.answer(true);
        assertThat(rows()).isEmpty();
        assertThat(actions.canUndo().get()).isFalse();
    }

    @Test
    void anImportOpensItsMatchWhateverTheFilterAndASecondAddsNothing(@TempDir Path folder) {
        String id = stored.dice("Ana", "Ben", 3, 3, 1);
        Path file = folder.resolve("match.parlour");
        ActionsViewModel actions = new ActionsViewModel(services(), model, words);
        model.showMatch("dice", id);
        actions.exportMatch(model.selectedProperty().get(), file);
        actions.delete(model.selectedProperty().get());
        model.filters().gameProperty().set("pong");

        for (String outcome : List.of("history.imported", "file.known")) {
            actions.importFile(file);
            assertThat(actions.messageProperty().get()).isEqualTo(words.shared().say(outcome, "match.parlour"));
            assertThat(model.selectedProperty().get().id()).isEqualTo(id);
            assertThat(rows()).isEqualTo(stored.rounds()).hasSize(3);
        }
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

    @Test
    void anExportIsWholeOrLeavesTheOldFile(@TempDir Path folder) throws IOException {
        stored.dice("=1+1", "Zoë", 2_500, 2_500, 1);
        Path file = Files.writeString(folder.resolve("rounds.csv"), "old");
        AtomicBoolean begun = new AtomicBoolean();
        assertThatThrownBy(() ->
                        stored.history.export(model.query(), List.of(), file, done -> begun.set(true), begun::get))
                .isInstanceOf(CancellationException.class);
        assertThat(folder.toFile().list()).containsExactly("rounds.csv");
        assertThat(file).hasContent("old");

        new ExportViewModel(services(), Runnable::run, notices::post).start(model.query(), words.details("dice"), file);
        assertThat(Files.readString(file))
                .startsWith("\uFEFFmatch,")
                .contains(",'=1+1,Zoë,")
                .containsPattern(",-\\d+\n")
                .hasLineCount(2_501);
    }

    private List<PlayedRound> rows() {
        Pages<PlayedRound> pages = model.rounds().rowsProperty().get();
        return IntStream.range(0, pages.size())
                .mapToObj(index -> pages.get(index).rowProperty().get())
                .toList();
    }
}
