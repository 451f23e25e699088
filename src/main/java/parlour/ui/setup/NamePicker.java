package parlour.ui.setup;

import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** Both seats, with a button that swaps them. */
public final class NamePicker extends VBox {
    private @Nullable NamePickerViewModel model;

    @FXML
    private SeatRow one;

    @FXML
    private SeatRow two;

    @FXML
    private Button swap;

    @FXML
    private Label error;

    public NamePicker() {
        Fxml.load(this, Words.shared());
    }

    public void bind(NamePickerViewModel picker) {
        one.bind(picker, Seat.ONE);
        if (picker.isForOne()) {
            Nodes.show(two, false);
        } else {
            two.bind(picker, Seat.TWO);
        }
        model = picker;
        Nodes.show(swap, picker.canSwap());
        Nodes.showText(error, picker.error());
    }

    /** For a form that has its own way to choose a computer. */
    public void showSecondSeatWhen(ObservableValue<Boolean> condition) {
        Nodes.showWhen(two, condition);
    }

    @FXML
    private void swap() {
        Objects.requireNonNull(model).swap();
    }
}
