package parlour.ui.settings;

import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** A player, their new name, and the button that makes it so. */
final class RenameView extends VBox {
    private final RenameViewModel model;

    @FXML
    private ComboBox<String> player;

    @FXML
    private TextField name;

    @FXML
    private Button rename;

    @FXML
    private Label message;

    RenameView(RenameViewModel model) {
        this.model = model;
        Fxml.load(this, Words.shared());
    }

    @FXML
    private void initialize() {
        player.setItems(model.people());
        player.valueProperty().bindBidirectional(model.chosenProperty());
        player.getParent().disableProperty().bind(Bindings.isEmpty(model.people()));
        name.textProperty().bindBidirectional(model.typedProperty());

        rename.textProperty().bind(model.buttonText());
        rename.disableProperty().bind(model.readyProperty().not());

        message.textProperty().bind(model.messageProperty());
        model.wrongProperty().subscribe(wrong -> {
            Nodes.mark(name, "danger", wrong);
            message.getStyleClass().setAll("label", wrong ? "error" : "muted");
        });
    }

    @FXML
    private void nameEntered() {
        model.renameUnlessMerging();
    }

    @FXML
    private void rename() {
        name.requestFocus();
        model.rename();
    }
}
