package parlour.daily.ui;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import parlour.daily.Leg;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Icon;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** One leg of the current person's challenge. */
final class LegRow extends HBox {
    private final DailyViewModel model;
    private final Leg leg;

    @FXML
    private Label title;

    @FXML
    private Label setup;

    @FXML
    private Button practise;

    @FXML
    private Label points;

    LegRow(DailyViewModel model, Leg leg, String setupText) {
        this.model = model;
        this.leg = leg;
        Words words = DailyViewModel.words();
        Fxml.load(this, words);
        getStyleClass().add(leg.game());
        getChildren().add(0, new Icon(leg.game()));
        Nodes.mark(this, "next", model.next().equals(Optional.of(leg)));
        title.setText(model.title(leg.game()));
        setup.setText(setupText);
        practise.setAccessibleText(words.say("daily.practise.spoken", title.getText()));
        Nodes.show(practise, model.isRevealed(leg.game()));
        points.setText(leg.points().map(words::number).orElse(""));
    }

    @FXML
    private void practise() {
        model.practise(leg.game());
    }
}
