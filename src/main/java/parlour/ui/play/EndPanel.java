package parlour.ui.play;

import java.util.function.Supplier;
import javafx.animation.FadeTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** Who won, and what to do next. */
public final class EndPanel extends VBox {
    @FXML
    private Label verdict;

    @FXML
    private Label margin;

    @FXML
    private Label records;

    @FXML
    private HBox actions;

    @FXML
    private Button rematch;

    @FXML
    private Button rounds;

    @FXML
    private Button home;

    public EndPanel() {
        Fxml.load(this, Words.shared());
    }

    /** The panel appears, and takes the focus, when the match is over. {@code figures} may add a line. */
    public void bind(MatchViewModel<?, ?, ?> match, Supplier<String> figures) {
        Nodes.show(actions, match.live());
        rematch.setOnAction(event -> match.rematch());
        rounds.setOnAction(event -> match.showRounds());
        home.setOnAction(event -> match.leave());
        match.overProperty().subscribe(over -> {
            Nodes.show(this, over);
            if (over) {
                verdict.setText(match.verdict());
                Nodes.tint(verdict, match.winner().orElse(null));
                margin.setText(match.margin());
                records.setText(figures.get());
                Nodes.show(records, !records.getText().isEmpty());
                // A screen reader speaks only what has the focus.
                rematch.setAccessibleText(
                        match.words().say("end.spoken", verdict.getText(), margin.getText(), rematch.getText()));
                rematch.requestFocus();
                FadeTransition appear = new FadeTransition(Duration.millis(250), this);
                appear.setFromValue(0);
                appear.setToValue(1);
                appear.play();
            }
        });
    }

    /** Handles the panel's keys, and says whether this was one. */
    public boolean keyPressed(KeyCode key) {
        switch (key) {
            case R -> rematch.fire();
            case H -> rounds.fire();
            case SPACE -> {
                // One roll too many must not wipe the result away.
                return !Nodes.keyboardIsOnControl(this);
            }
            default -> {
                return false;
            }
        }
        return true;
    }
}
