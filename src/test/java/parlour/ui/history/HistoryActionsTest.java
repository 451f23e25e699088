package parlour.ui.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.app.Games;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.core.Round;
import parlour.core.Seat;
import parlour.games.pong.bot.Pilot;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.PlayerResults;
import parlour.match.MatchRunner;
import parlour.match.Plans;
import parlour.ui.WithServices;
import parlour.ui.history.statistics.Report;
import parlour.ui.history.statistics.StatisticsViewModel;
import parlour.words.Words;

class HistoryActionsTest extends WithServices {
    @TempDir
    Path elsewhere;

    private HistoryViewModel model;
    private HistoryActionsViewModel actions;
    private HistoryStatusViewModel status;

    @BeforeEach
    void open() {
        model = new HistoryViewModel(services(), navigator, Games.CATALOGUE, Clock.systemUTC());
        actions = model.actions();
        status = model.status();
    }

    @Test
    void undoGoesBackThroughSeveralDeletionsLatestFirst() {
        for (String name : List.of("Ana", "Cleo")) {
            actions.delete(shown(stored.dice(name, "Ben", 1, 1, 1)));
        }
        assertThat(model.rounds().rowsProperty().get().size()).isZero();

        actions.undo();
        assertThat(stored.rounds()).map(PlayedRound::player1).containsExactly("Cleo");
        assertThat(status.text().getValue()).isEqualTo("Brought back Cleo v Ben.");
        actions.undo();
        assertThat(stored.rounds()).hasSize(2);
        assertThat(status.canUndo().get()).isFalse();
    }

    @Test
    void severalMatchesAreDeletedAfterAQuestionAndComeBackTogether() {
        List.of("Ana", "Cleo", "Dev").forEach(name -> stored.dice(name, "Ben", 1, 1, 1));
        model.refresh();
        model.matches().select(List.of(0, 2), 2);

        actions.delete(model.selectedProperty().get().orElseThrow());
        assertThat(dialogs.question()).startsWith("Delete 2 matches?");
        dialogs.answer("Delete");
        assertThat(stored.rounds()).map(PlayedRound::player1).containsExactly("Cleo");

        actions.undo();
        assertThat(stored.rounds()).hasSize(3);
    }

    @Test
    void clearingNeedsAYesAndEndsTheChanceToUndo() {
        stored.dice("Ana", "Ben", 2, 2, 1);
        actions.delete(shown(stored.dice("Cleo", "Ben", 1, 1, 1)));

        actions.clear();
        dialogs.answer("Keep it");
        assertThat(stored.rounds()).hasSize(2);
        actions.clear();
        dialogs.answer("Clear everything");

        assertThat(stored.rounds()).isEmpty();
        assertThat(status.canUndo().get()).isFalse();
    }

    @Test
    void anImportOpensItsMatchWhateverTheFilterLeavesNothingToUndoAndASecondAddsNothing() {
        PlayedMatch match = shown(stored.dice("Ana", "Ben", 3, 3, 1));
        dialogs.picked = Optional.of(elsewhere.resolve("match.parlour"));
        actions.saveMatchFile(match);
        actions.delete(match);
        model.filters().gamesProperty().set(Set.of("pong"));

        for (String outcome : List.of("history.imported", "file.known")) {
            actions.importMatchFile();
            assertThat(status.text().getValue()).isEqualTo(Words.shared().say(outcome, "match.parlour"));
            assertThat(model.selectedProperty().get().map(PlayedMatch::id)).contains(match.id());
            assertThat(model.rounds().rowsProperty().get().size()).isEqualTo(3);
            assertThat(status.canUndo().get()).isFalse();
        }
    }

    @Test
    void anExportIsWholeOrLeavesTheOldFile() throws IOException {
        shown(stored.dice("=1+1", "Zoë", 2_500, 2_500, 1));
        Path file = Files.writeString(elsewhere.resolve("rounds.csv"), "old");
        AtomicBoolean begun = new AtomicBoolean();
        assertThatThrownBy(() ->
                        stored.history.export(model.query(), List.of(), file, done -> begun.set(true), begun::get))
                .isInstanceOf(CancellationException.class);
        assertThat(elsewhere.toFile().list()).containsExactly("rounds.csv");
        assertThat(file).hasContent("old");

        dialogs.picked = Optional.of(file);
        actions.exportCsv();

        assertThat(Files.readString(file))
                .startsWith("\uFEFFmatch,")
                .contains(",'=1+1,Zoë,")
                .containsPattern(",-\\d+,")
                .hasLineCount(2_501);
        assertThat(status.text().getValue()).isEqualTo("Exported 2,500 rounds to rounds.csv.");
    }

    @Test
    void selectedRoundsAreCopiedWithTabsAndGuardedEvenIfTheyWereNeverShown() {
        shown(stored.dice("=1+1", "Zoë", 500, 500, 1));
        model.rounds().select(List.of(0, 99, 100, 499), 499);
        List<String> clipboard = new ArrayList<>();

        actions.copyRounds(clipboard::add);

        assertThat(clipboard.get(0).lines().map(line -> line.split("\t")[3]))
                .containsExactly("round", "1", "100", "101", "500");
        assertThat(clipboard.get(0)).contains("\t'=1+1\tZoë\t");
    }

    @Test
    void anUnfinishedMatchIsResumedWhereItStood() {
        PlayedMatch match = shown(stored.dice("Ana", "Ben", 9, 2, 1));
        assertThat(match.resumable()).isTrue();

        actions.resume(match);

        assertThat(navigator.played.get(0).rounds()).isEqualTo(2);
    }

    @Test
    void aRecordOfOneRoundOpensItsMomentAndComputersStandApartFromPeople() {
        String id;
        try (var match = stored.matches.start(
                Plans.pong(Lineup.of(Player.person("Ana"), Level.HARD.player()), Mode.ARCADE, 3, 1))) {
            new MatchRunner<>(match, Map.of(Seat.ONE, Pilot.computer(Level.EASY, Seat.ONE, match.engine(), 1))).run();
            id = match.header().id();
        }
        Round longest = stored.rounds().stream()
                .map(PlayedRound::round)
                .sorted(Comparator.comparing(Round::number))
                .max(Comparator.comparing(round -> (Long) round.facts().get(1).plain()))
                .orElseThrow();
        model.turnTab();
        StatisticsViewModel statistics = model.statistics();
        assertThat(statistics.records()).map(Report.Line::name).containsExactly("Longest rally", "Fastest ball");

        actions.open(statistics.records().get(0).holder());

        assertThat(navigator.places).containsExactly("replay of " + id + " from " + longest.number());
        assertThat(statistics.standings()).map(PlayerResults::name).containsExactly("Ana");
        statistics.computersProperty().set(true);
        assertThat(statistics.standings()).map(PlayerResults::name).containsExactly("Hard");
    }

    private PlayedMatch shown(String id) {
        model.showMatch("dice", id);
        return model.selectedProperty().get().orElseThrow();
    }
}
