package parlour.ui.setup;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.words.Words;

/** Chooses between an endless match and one played to a score. */
public final class TargetField extends VBox {
    @FXML
    private SegmentedButton length;

    @FXML
    private TextField score;

    @FXML
    private Label error;

    public TargetField() {
        Fxml.load(this, Words.shared());
    }

    public void bind(TargetViewModel target) {
        Segments.bind(
                length,
                List.of(TargetViewModel.Length.ENDLESS, TargetViewModel.Length.FIRST_TO),
                kind -> Words.shared().name("length", kind),
                target.lengthProperty());
        score.textProperty().bindBidirectional(target.score().textProperty());
        score.disableProperty().bind(target.lengthProperty().isEqualTo(TargetViewModel.Length.ENDLESS));
        Nodes.showError(
                error,
                score,
                Bindings.when(target.valid()).then("").otherwise(target.score().error()));
    }
}
