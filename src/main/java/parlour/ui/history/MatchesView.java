package parlour.ui.history;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import parlour.core.Detail;
import parlour.history.MatchKey;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.RoundKey;
import parlour.history.SortKey;
import parlour.ui.controls.Clipboards;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.history.table.PagedTableBinding;
import parlour.ui.history.table.TextCell;
import parlour.ui.history.wording.HistoryWords;
import parlour.ui.history.wording.RoundColumns;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/** The matches above their rounds. */
final class MatchesView extends StackPane {
    private final HistoryViewModel model;
    private final HistoryWords words;
    private final PagedTableBinding<PlayedMatch, MatchKey> matchRows;
    private final PagedTableBinding<PlayedRound, RoundKey> roundRows;
    private final Map<RoundColumns.Own, TableColumn<PlayedRound, PlayedRound>> ownColumns = new HashMap<>();
    private Set<SortKey> suited = EnumSet.allOf(SortKey.class);

    @FXML
    private TableView<PlayedMatch> matches;

    @FXML
    private TableColumn<PlayedMatch, PlayedMatch> started;

    @FXML
    private TableColumn<PlayedMatch, PlayedMatch> matchGame;

    @FXML
    private TableColumn<PlayedMatch, PlayedMatch> matchPlayers;

    @FXML
    private TableColumn<PlayedMatch, PlayedMatch> result;

    @FXML
    private TableColumn<PlayedMatch, PlayedMatch> length;

    @FXML
    private TableColumn<PlayedMatch, PlayedMatch> matchScore;

    @FXML
    private Label matchCount;

    @FXML
    private Label noMatches;

    @FXML
    private MatchCard card;

    @FXML
    private TableView<PlayedRound> rounds;

    @FXML
    private TableColumn<PlayedRound, PlayedRound> played;

    @FXML
    private TableColumn<PlayedRound, PlayedRound> game;

    @FXML
    private TableColumn<PlayedRound, PlayedRound> players;

    @FXML
    private TableColumn<PlayedRound, PlayedRound> number;

    @FXML
    private TableColumn<PlayedRound, PlayedRound> summary;

    @FXML
    private TableColumn<PlayedRound, PlayedRound> winner;

    @FXML
    private TableColumn<PlayedRound, PlayedRound> score;

    @FXML
    private HBox roundsHeader;

    @FXML
    private Label roundCount;

    @FXML
    private Label noRounds;

    MatchesView(HistoryViewModel model) {
        this.model = model;
        words = model.words();
        Fxml.load(this, words.shared());
        matchRows = new PagedTableBinding<>(matches, model.matches(), MatchKey.class, model.actions()::selectionWasCut);
        roundRows = new PagedTableBinding<>(rounds, model.rounds(), RoundKey.class, model.actions()::selectionWasCut);
        matchRows.onOpen(model.actions()::replay);
        roundRows.onOpen(model.actions()::replay);
        model.roundColumns().subscribe(columns -> roundRows.changeColumns(() -> showColumns(columns)));
    }

    @FXML
    private void initialize() {
        TextCell.fill(started, match -> words.when(match.startedAt()));
        TextCell.fillWithDot(matchGame, match -> words.title(match.rules()), PlayedMatch::game);
        TextCell.fill(matchPlayers, words::players);
        TextCell.fillTinted(result, words::result, match -> match.winner().filter(seat -> !match.alone()));
        TextCell.fill(length, match -> words.shared().number(match.rounds()));
        TextCell.fill(matchScore, match -> words.score(match.rules(), match.score()));
        matchCount.textProperty().bind(model.matches().countText());
        noMatches.textProperty().bind(model.whenEmpty(model.matches()));

        TextCell.fill(played, round -> words.when(round.playedAt()));
        TextCell.fillWithDot(game, round -> words.title(round.rules()), PlayedRound::game);
        TextCell.fill(players, words::players);
        TextCell.fill(number, round -> words.shared().number(round.round().number()));
        TextCell.fill(summary, PlayedRound::summary);
        TextCell.fillTinted(
                winner, words::winner, round -> round.round().outcome().winner());
        TextCell.fill(score, round -> words.score(round.rules(), round.round().score()));
        roundCount.textProperty().bind(model.rounds().countText());
        noRounds.textProperty().bind(model.whenEmpty(model.rounds()));

        card.bind(model);
        Nodes.showWhen(roundsHeader, card.visibleProperty().not());
    }

    void focus() {
        (rounds.getSelectionModel().isEmpty() ? matches : rounds).requestFocus();
    }

    List<KeyBinding> keys() {
        Words shared = words.shared();
        boolean elsewhere = getScene() != null && getScene().getFocusOwner() != null && !isOn(matches) && !isOn(rounds);
        String switching = shared.say("history.key.table");
        return List.of(
                onTable("Left", switching, matches::requestFocus, elsewhere).hinted(),
                onTable("Right", switching, this::enterRounds, elsewhere).hinted(),
                onTable("Enter", shared.say("history.replay"), this::replay, elsewhere)
                        .hinted(),
                KeyBinding.of(
                                "S",
                                shared.say("history.key.sort"),
                                () -> (isOn(rounds) ? roundRows : matchRows).showSortMenu())
                        .hinted(),
                KeyBinding.listed(shared.say("history.key.several"), "Shift+Up", "Shift+Down"),
                onTable("Shortcut+C", shared.say("history.key.copy"), this::copy, elsewhere));
    }

    private static KeyBinding onTable(String key, String label, Runnable action, boolean focusIsElsewhere) {
        KeyBinding binding = KeyBinding.of(key, label, action);
        return focusIsElsewhere ? binding.onlyListed() : binding;
    }

    private boolean isOn(TableView<?> table) {
        return getScene() != null && table.equals(getScene().getFocusOwner());
    }

    private void enterRounds() {
        rounds.requestFocus();
        if (rounds.getSelectionModel().isEmpty()) {
            rounds.getSelectionModel().selectFirst();
        }
    }

    private void replay() {
        if (isOn(rounds)) {
            roundRows.focusedRow().ifPresent(model.actions()::replay);
        } else {
            matchRows.focusedRow().ifPresent(model.actions()::replay);
        }
    }

    private void copy() {
        if (isOn(rounds)) {
            model.actions().copyRounds(Clipboards::put);
        } else {
            model.actions().copyMatches(Clipboards::put);
        }
    }

    private void showColumns(RoundColumns wanted) {
        rounds.getColumns().removeIf(column -> column.getUserData() instanceof RoundKey.OfDetail);
        for (TableColumn<PlayedRound, ?> column : rounds.getColumns()) {
            // Only a change in what suits the rounds overrules what the player has hidden or shown.
            boolean suits = wanted.shared().contains(column.getUserData());
            if (suits != suited.contains(column.getUserData())) {
                column.setVisible(suits);
            }
        }
        suited = wanted.shared();
        rounds.getColumns()
                .addAll(
                        rounds.getColumns().indexOf(summary) + 1,
                        wanted.own().stream()
                                .map(own -> ownColumns.computeIfAbsent(own, this::column))
                                .toList());
    }

    private TableColumn<PlayedRound, PlayedRound> column(RoundColumns.Own own) {
        TableColumn<PlayedRound, PlayedRound> column = new TableColumn<>(own.heading());
        column.setVisible(own.shown());
        column.setUserData(new RoundKey.OfDetail(own.detail()));
        boolean amount = own.detail().kind() == Detail.Kind.AMOUNT;
        column.setMinWidth(amount ? 76 : 96);
        column.setPrefWidth(amount ? 84 : 140);
        if (amount) {
            column.getStyleClass().add("figures");
        }
        TextCell.fill(column, round -> words.fact(round, own.detail()));
        return column;
    }
}
