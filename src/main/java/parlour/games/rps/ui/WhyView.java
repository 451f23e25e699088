package parlour.games.rps.ui;

import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import parlour.games.rps.engine.OpponentKind;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** The answer to "Why?", above the clues behind it. */
public final class WhyView extends VBox {
    @FXML
    private Label heading;

    @FXML
    private Label answer;

    @FXML
    private VBox clues;

    @FXML
    private Label legend;

    public WhyView() {
        Fxml.load(this, Words.shared());
    }

    /** It takes no room while no one asks. */
    void bind(RpsViewModel model) {
        heading.setText(model.words().say("why"));
        legend.setText(model.words().say("steps.legend"));
        Nodes.showWhen(this, model.whyProperty().map(lines -> !lines.isEmpty()));
        Nodes.showWhen(clues, Bindings.isNotEmpty(clues.getChildren()));
        // Only Oracle speaks of steps.
        Nodes.showWhen(legend, clues.visibleProperty().map(shown -> shown && model.kind() == OpponentKind.ORACLE));
        model.whyProperty().subscribe(lines -> {
            answer.setText(lines.stream().findFirst().orElse(""));
            clues.getChildren().setAll(lines.stream().skip(1).map(WhyView::clue).toList());
        });
    }

    private static Label clue(String text) {
        Label label = new Label(text);
        label.getStyleClass().addAll("prose", "clue");
        return label;
    }
}
