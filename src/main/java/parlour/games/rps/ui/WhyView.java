package parlour.games.rps.ui;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** The answer to "Why?", above the clues behind it. */
final class WhyView extends VBox {
    @FXML
    private Label answer;

    @FXML
    private VBox clues;

    @FXML
    private Label legend;

    WhyView(Words words) {
        Fxml.load(this, words);
    }

    void show(List<String> lines, boolean speaksOfSteps) {
        answer.setText(lines.get(0));
        clues.getChildren().setAll(lines.stream().skip(1).map(WhyView::clue).toList());
        Nodes.show(clues, lines.size() > 1);
        Nodes.show(legend, speaksOfSteps && lines.size() > 1);
    }

    private static Label clue(String text) {
        Label label = new Label(text);
        label.getStyleClass().addAll("prose", "clue");
        return label;
    }
}
