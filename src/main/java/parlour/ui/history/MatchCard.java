package parlour.ui.history;

import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import parlour.core.Seat;
import parlour.history.PlayedMatch;
import parlour.ui.Navigator;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.history.wording.HistoryWords;

/** The selected match, and what can be done with it. */
public final class MatchCard extends VBox {
    private final HistoryWords words;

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
    private Button replay;

    @FXML
    private Button again;

    @FXML
    private Button export;

    @FXML
    private Button delete;

    @FXML
    private Button close;

    MatchCard(
            HistoryViewModel model,
            ActionsViewModel actions,
            HistoryWords words,
            Navigator navigator,
            Choosers choosers) {
        this.words = words;
        Fxml.load(this, words.shared());
        ObservableValue<PlayedMatch> selected = model.selectedProperty();
        Nodes.showWhen(this, model.selectedProperty().isNotNull());
        Nodes.tint(one, Seat.ONE);
        Nodes.tint(two, Seat.TWO);
        selected.subscribe(match -> {
            if (match != null) {
                show(match);
            }
        });
        replay.setOnAction(event ->
                navigator.replay(selected.getValue().game(), selected.getValue().id(), 1));
        again.setOnAction(event -> navigator.playAgain(
                selected.getValue().game(), selected.getValue().id()));
        delete.setOnAction(event -> actions.delete(selected.getValue()));
        close.setOnAction(event -> model.showEveryMatch());
        export.setOnAction(event -> {
            PlayedMatch match = selected.getValue();
            choosers.matchToSave(match).ifPresent(file -> actions.exportMatch(match, file));
        });
        seed.setOnAction(event -> {
            Clipboard.getSystemClipboard()
                    .setContent(Map.of(
                            DataFormat.PLAIN_TEXT,
                            Long.toString(selected.getValue().seed())));
            actions.say(words.shared().say("history.seed.copied"));
        });
    }

    boolean keyPressed(KeyCode key) {
        Button button = switch (key) {
            case R -> replay;
            case A -> again;
            case E -> export;
            case C -> seed;
            case DELETE -> delete;
            default -> null;
        };
        if (button == null || !isVisible() || !button.isVisible()) {
            return false;
        }
        button.fire();
        return true;
    }

    private void show(PlayedMatch match) {
        one.setText(match.player1());
        two.setText(match.player2());
        Nodes.show(versus, !match.alone());
        outcome.setText(words.shared().say("history.outcome", words.title(match.rules()), words.result(match)));
        seed.setText(match.over() ? words.shared().say("history.seed", Long.toString(match.seed())) : "");
        Nodes.show(seed, match.over());
        Nodes.show(secret, !match.over());
        Stream.of(replay, again, export).forEach(button -> button.setDisable(!words.has(match.rules())));
    }
}
