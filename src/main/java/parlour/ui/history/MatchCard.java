package parlour.ui.history;

import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;
import parlour.history.PlayedMatch;
import parlour.system.SystemKeys;
import parlour.ui.controls.Clipboards;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyButton;
import parlour.ui.controls.Nodes;
import parlour.ui.history.wording.HistoryWords;
import parlour.words.Words;

/** The selected match, and what can be done with it. */
public final class MatchCard extends VBox {
    private @Nullable HistoryViewModel model;

    @FXML
    private Label one;

    @FXML
    private Label versus;

    @FXML
    private Label two;

    @FXML
    private Label outcome;

    @FXML
    private Label secret;

    @FXML
    private Button seed;

    @FXML
    private Button resume;

    @FXML
    private Button replay;

    @FXML
    private Button again;

    @FXML
    private Button save;

    @FXML
    private KeyButton delete;

    public MatchCard() {
        Fxml.load(this, Words.shared());
        delete.setKey(SystemKeys.CURRENT.delete());
        Nodes.tint(one, Seat.ONE);
        Nodes.tint(two, Seat.TWO);
    }

    void bind(HistoryViewModel history) {
        model = history;
        Nodes.showWhen(this, history.selectedProperty().map(Optional::isPresent));
        history.selectedProperty().subscribe(match -> match.ifPresent(shown -> show(shown, history.words())));
    }

    @FXML
    private void resume() {
        act(HistoryActionsViewModel::resume);
    }

    @FXML
    private void replay() {
        act(HistoryActionsViewModel::replay);
    }

    @FXML
    private void playAgain() {
        act(HistoryActionsViewModel::playAgain);
    }

    @FXML
    private void save() {
        act(HistoryActionsViewModel::saveMatchFile);
    }

    @FXML
    private void delete() {
        act(HistoryActionsViewModel::delete);
    }

    @FXML
    private void copySeed() {
        act((actions, match) -> actions.copySeed(match, Clipboards::put));
    }

    @FXML
    private void close() {
        Objects.requireNonNull(model).showEveryMatch();
    }

    private void act(BiConsumer<HistoryActionsViewModel, PlayedMatch> action) {
        HistoryViewModel history = Objects.requireNonNull(model);
        history.selectedProperty().get().ifPresent(match -> action.accept(history.actions(), match));
    }

    private void show(PlayedMatch match, HistoryWords words) {
        one.setText(match.player1());
        two.setText(match.player2());
        Nodes.show(versus, !match.alone());
        outcome.setText(words.outcome(match));
        seed.setText(match.over() ? words.shared().say("history.seed", match.seed()) : "");
        Nodes.show(seed, match.over());
        Nodes.show(secret, !match.over());
        Nodes.show(resume, match.resumable());
        Nodes.mark(replay, "second", match.resumable());
        Stream.of(resume, replay, again, save).forEach(button -> button.setDisable(!words.has(match.rules())));
    }
}
