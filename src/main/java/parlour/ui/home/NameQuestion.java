package parlour.ui.home;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import parlour.ui.Household;
import parlour.ui.controls.Fxml;
import parlour.words.Words;

/** Asks who is playing. It stands in Home's heading, so a newcomer can pass it by and play. */
final class NameQuestion extends HBox {
    private final Household household;

    @FXML
    private TextField name;

    @FXML
    private Label error;

    NameQuestion(Household household) {
        this.household = household;

        Fxml.load(this, Words.shared());
    }

    @FXML
    private void answer() {
        Optional<String> fault = Household.faultOf(name.getText());
        error.setText(fault.orElse(""));
        if (fault.isEmpty()) {
            household.choose(name.getText());
        }
    }

    @FXML
    private void skip() {
        household.skip();
    }
}
