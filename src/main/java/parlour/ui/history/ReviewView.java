package parlour.ui.history;

import java.util.List;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import parlour.history.MatchKey;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.RoundFilter;
import parlour.history.RoundKey;
import parlour.ui.Navigator;
import parlour.ui.controls.Fxml;
import parlour.ui.history.table.Column;
import parlour.ui.history.table.FoldingTable;
import parlour.ui.history.wording.Columns;
import parlour.ui.history.wording.HistoryWords;

/** The matches beside their rounds. */
public final class ReviewView extends HBox {
    private static final double MATCHES_SHARE = 0.36;

    private final FoldingTable<PlayedMatch, MatchKey> matches;
    private final FoldingTable<PlayedRound, RoundKey> rounds;
    private final TablePanel master;
    private final TablePanel detail;
    private final MatchCard card;

    @FXML
    private VBox right;

    ReviewView(HistoryViewModel model, HistoryWords words, Navigator navigator, MatchCard card) {
        this.card = card;
        Fxml.load(this, words.shared());
        Columns columns = new Columns(words);
        Supplier<List<Column<PlayedRound, RoundKey>>> ofRounds = () -> {
            RoundFilter filter = model.detailProperty().get();
            return columns.rounds(filter.game(), filter.matchId() != null);
        };
        Supplier<List<Column<PlayedMatch, MatchKey>>> ofMatches =
                () -> columns.matches(!model.filters().gameProperty().get().isEmpty());
        Supplier<String> empty = () -> model.filters().active().get() ? "history.empty.filter" : "history.empty";
        matches = new FoldingTable<>(model.matches(), ofMatches, PlayedMatch::id, match -> {
            if (words.has(match.rules())) {
                navigator.replay(match.game(), match.id(), 1);
            }
        });
        rounds = new FoldingTable<>(model.rounds(), ofRounds, PlayedRound::id, played -> {
            if (words.has(played.rules())) {
                navigator.replay(played.game(), played.matchId(), played.round().number());
            }
        });
        master = new TablePanel("matches", matches, model.matches(), ofMatches, empty);
        detail = new TablePanel("rounds", rounds, model.rounds(), ofRounds, () -> {
            boolean oneMatch = model.detailProperty().get().matchId() != null;
            return model.filters().active().get()
                    ? empty.get()
                    : oneMatch ? "history.empty.match" : "history.empty.rounds";
        });
        master.getStyleClass().add("panel");
        master.prefWidthProperty().bind(widthProperty().multiply(MATCHES_SHARE));
        getChildren().add(0, master);
        VBox.setVgrow(detail, Priority.ALWAYS);
        right.getChildren().addAll(card, detail);

        matches.chosenProperty().addListener((source, before, match) -> {
            if (match != null) {
                model.select(match);
            }
        });
        model.detailProperty().subscribe(filter -> matches.mark(filter.matchId()));
    }

    void focus() {
        (rounds.selectedRow().isPresent() ? rounds : matches).requestFocus();
    }

    boolean keyPressed(KeyCode key) {
        boolean onRounds = detail.isFocusWithin();
        boolean onTable = matches.isFocused() || rounds.isFocused();
        if (key == KeyCode.S) {
            (onRounds ? detail : master).openSortMenu();
        } else if (key == KeyCode.ENTER && onTable) {
            (onRounds ? rounds : matches).openSelected();
        } else if (key == KeyCode.RIGHT && onTable) {
            rounds.enter();
        } else if (key == KeyCode.LEFT && onTable) {
            matches.requestFocus();
        } else {
            return card.keyPressed(key);
        }
        return true;
    }
}
