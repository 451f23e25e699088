package parlour.games.pong.ui;

import javafx.fxml.FXML;
import javafx.scene.layout.VBox;
import parlour.ui.controls.Fxml;
import parlour.ui.setup.NamePicker;

/** Pong's setup form. */
final class PongSetupView extends VBox {
    @FXML
    private NamePicker players;

    PongSetupView(PongSetupViewModel model) {
        Fxml.load(this, model.players().words());
        players.bind(model.players());
    }
}
