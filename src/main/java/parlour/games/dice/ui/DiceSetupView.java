package parlour.games.dice.ui;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.setup.CountField;
import parlour.ui.setup.NamePicker;
import parlour.words.Words;

/** Dice's setup form. */
final class DiceSetupView extends VBox {
    private final DiceSetupViewModel model;
    private final Words words;

    @FXML
    private NamePicker players;

    @FXML
    private Label record;

    @FXML
    private CountField rounds;

    DiceSetupView(DiceSetupViewModel model) {
        this.model = model;
        words = model.players().words();
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        players.bind(model.players());
        Nodes.showText(record, model.record().line());
        sceneProperty().subscribe(scene -> {
            if (scene != null) {
                model.lookUpRecord();
            }
        });
        rounds.bind(model.rounds(), words.say("rounds"), 5, 10, 20, 50);
    }
}
