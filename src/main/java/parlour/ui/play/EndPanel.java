package parlour.ui.play;

import java.util.List;
import javafx.animation.FadeTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import parlour.ui.MatchOwner;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyButton;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** Who won, and what to do next. */
public final class EndPanel extends VBox {
    private final FadeTransition appear = new FadeTransition(Duration.millis(250), this);

    @FXML
    private Label verdict;

    @FXML
    private Label margin;

    @FXML
    private Label highlight;

    @FXML
    private FlowPane actions;

    public EndPanel() {
        Fxml.load(this, Words.shared());
        appear.setFromValue(0);
        appear.setToValue(1);
    }

    /** The panel appears, and takes the focus, when the match is over.  */
    public void bind(MatchViewModel<?, ?, ?> match) {
        Nodes.showWhen(this, match.overProperty());
        Nodes.showText(highlight, match.highlight());
        match.overProperty().subscribe(over -> {
            if (over) {

                show(match);
            }
        });
    }

    private void show(MatchViewModel<?, ?, ?> match) {
        verdict.setText(match.verdict());
        Nodes.tint(this, match.winner().orElse(null));
        Nodes.tint(verdict, match.winner().orElse(null));
        margin.setText(match.margin());
        List<Button> steps = match.nextSteps().stream().map(EndPanel::button).toList();
        actions.getChildren().setAll(steps);
        Nodes.show(actions, !steps.isEmpty());
        steps.stream().findFirst().ifPresent(usual -> {
            usual.getStyleClass().remove("quiet");
            usual.getStyleClass().add("accent");
            // A screen reader speaks only what has the focus.
            usual.setAccessibleText(match.words()
                    .say(
                            "end.spoken",
                            verdict.getText(),
                            highlight.getText() + " " + margin.getText(),
                            usual.getText()));
            usual.requestFocus();
        });
        // The fade sets its first value only at the next pulse, and until then the panel would count as fully shown.
        setOpacity(0);
        appear.playFromStart();
    }

    private static Button button(MatchOwner.NextStep step) {
        KeyButton button = new KeyButton();
        button.getStyleClass().add("quiet");
        button.setText(step.label());
        button.setKey(step.key());
        button.setOnAction(event -> step.action().run());
        return button;
    }
}
