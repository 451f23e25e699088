package parlour.games.dice.ui;

import javafx.fxml.FXML;
import javafx.scene.layout.VBox;
import parlour.ui.controls.Fxml;
import parlour.ui.setup.CountField;
import parlour.ui.setup.NamePicker;
import parlour.words.Words;

/** Dice's setup form. */
final class DiceSetupView extends VBox {
    @FXML
    private NamePicker players;

    @FXML
    private CountField rounds;

    DiceSetupView(DiceSetupViewModel model) {
        Words words = model.players().words();
        Fxml.load(this, words);
        players.bind(model.players());
        rounds.bind(model.rounds(), words.say("rounds"), 5, 10, 20, 50);
    }
}
