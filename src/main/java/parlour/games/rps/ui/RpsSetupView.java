package parlour.games.rps.ui;

import javafx.fxml.FXML;
import javafx.scene.layout.VBox;
import parlour.ui.controls.Fxml;
import parlour.ui.setup.NamePicker;
import parlour.ui.setup.TargetField;

/** Scissor Stone Cloth's setup form. */
final class RpsSetupView extends VBox {
    @FXML
    private NamePicker players;

    @FXML
    private TargetField target;

    RpsSetupView(RpsSetupViewModel model) {
        Fxml.load(this, model.players().words());
        players.bind(model.players());
        target.bind(model.target());
    }
}
