package parlour.ui.history;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** The foot of the screen: an export's progress, a slow question or the last action's outcome; otherwise the keys. */
public final class StatusBar extends StackPane {
    private static final Duration PATIENCE = Duration.millis(400);

    private final BooleanProperty slow = new SimpleBooleanProperty();

    @FXML
    private KeyHints keys;

    @FXML
    private HBox exporting;

    @FXML
    private ProgressBar progress;

    @FXML
    private Button cancel;

    @FXML
    private HBox waiting;

    @FXML
    private Button stop;

    @FXML
    private HBox told;

    @FXML
    private Label message;

    @FXML
    private Button undo;

    @FXML
    private Button dismiss;

    StatusBar(HistoryViewModel model, ActionsViewModel actions, ExportViewModel export) {
        Words words = Words.shared();
        Fxml.load(this, words);
        PauseTransition wait = new PauseTransition(PATIENCE);
        wait.setOnFinished(event -> slow.set(true));
        model.busy().subscribe(busy -> {
            slow.set(false);
            wait.stop();
            if (busy) {
                wait.play();
            }
        });
        BooleanExpression running = export.runningProperty();
        BooleanExpression working = running.or(slow);
        Nodes.showWhen(exporting, running);
        Nodes.showWhen(waiting, slow.and(running.not()));
        Nodes.showWhen(told, actions.messageProperty().isNotEmpty().and(working.not()));
        Nodes.showWhen(keys, actions.messageProperty().isEmpty().and(working.not()));
        Nodes.showWhen(undo, actions.canUndo());
        progress.progressProperty().bind(export.progressProperty());
        message.textProperty().bind(actions.messageProperty());
        cancel.setOnAction(event -> export.cancel());
        stop.setOnAction(event -> model.stop());
        undo.setOnAction(event -> actions.undo());
        dismiss.setOnAction(event -> actions.dismiss());
        Runnable hint = () -> keys.setText(words.say(hints(model)));
        model.tabProperty().subscribe(tab -> hint.run());
        model.selectedProperty().subscribe(match -> hint.run());
    }

    /** Esc: calls off or dismisses whatever is on show, and says whether there was anything. */
    boolean escape() {
        Optional<Button> button = Stream.of(cancel, stop, dismiss)
                .filter(candidate -> candidate.getParent().isVisible())
                .findFirst();
        button.ifPresent(Button::fire);
        return button.isPresent();
    }

    private static String hints(HistoryViewModel model) {
        if (model.tabProperty().get() == HistoryViewModel.Tab.STATISTICS) {
            return "history.keys.statistics";
        }
        return model.selectedProperty().get() == null ? "history.keys" : "history.keys.match";
    }
}
