package parlour.ui.setup;

import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.words.Words;

/** A number, chosen from a few usual ones or typed. */
public final class CountField extends VBox {
    @FXML
    private SegmentedButton usual;

    @FXML
    private TextField typed;

    @FXML
    private Label error;

    public CountField() {
        Fxml.load(this, Words.shared());
    }

    public void bind(CountViewModel count, String accessibleName, Integer... usualValues) {

        Segments.bind(usual, Stream.of(usualValues).map(String::valueOf).toList(), text -> text, count.textProperty());
        typed.textProperty().bindBidirectional(count.textProperty());
        typed.setAccessibleText(accessibleName);
        Nodes.showError(error, typed, count.error());
    }
}
