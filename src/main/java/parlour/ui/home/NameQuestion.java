package parlour.ui.home;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import parlour.ui.Household;
import parlour.ui.Notices;
import parlour.ui.controls.Fxml;
import parlour.words.Words;

/** Asks who is playing. It stands in Home's heading, so a newcomer can pass it by and play. */
final class NameQuestion extends HBox {
    private final Household household;
    private final Notices notices;

    @FXML
    private TextField name;

    NameQuestion(Household household, Notices notices) {
        this.household = household;
        this.notices = notices;
        Fxml.load(this, Words.shared());
    }

    @FXML
    private void answer() {
        Optional<String> fault = Household.faultOf(name.getText());
        notices.status(fault.orElse(""));
        if (fault.isEmpty()) {
            household.choose(name.getText());
        }
    }

    @FXML
    private void skip() {
        household.skip();
    }
}
