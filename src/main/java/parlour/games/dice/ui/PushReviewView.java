package parlour.games.dice.ui;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import parlour.games.dice.DiceRules;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** The review, beside the ending. It takes no room until there is one. */
public final class PushReviewView extends VBox {
    @FXML
    private Label luck;

    @FXML
    private Label heading;

    @FXML
    private VBox moments;

    public PushReviewView() {
        Fxml.load(this, Words.of(DiceRules.ID));
    }

    void bind(PushReviewViewModel model) {
        Nodes.showWhen(this, model.ready());
        luck.textProperty().bind(model.luck());
        heading.textProperty().bind(model.heading());
        model.moments()
                .subscribe(all -> moments.getChildren()
                        .setAll(all.stream().map(PushReviewView::button).toList()));
    }

    private static Button button(PushReviewViewModel.Moment moment) {
        Button button = new Button(moment.choice() + "\n" + moment.cost());
        button.setMnemonicParsing(false);
        button.setWrapText(true);

        button.getStyleClass().add("moment");
        button.setOnAction(event -> moment.open().run());
        return button;
    }
}
