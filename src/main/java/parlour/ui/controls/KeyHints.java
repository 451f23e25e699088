package parlour.ui.controls;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.PadsInUse;

/** A row of the keys that work now. */
public final class KeyHints extends HBox {
    private final ObservableValue<PadsInUse> pads = PadsInUse.around(this);
    private List<KeyBinding> shown = List.of();

    public KeyHints() {
        getStyleClass().add("key-hints");
        pads.subscribe((before, now) -> show(shown));
    }

    public static Label cap(String legend) {
        Label cap = new Label(legend);
        cap.getStyleClass().add("key-cap");
        cap.setMinWidth(USE_PREF_SIZE);
        return cap;
    }

    /** Shows the bindings that are hinted. */
    public void show(List<KeyBinding> bindings) {
        shown = bindings;
        getChildren().clear();
        KeyBinding.legends(bindings, true, pads.getValue()).forEach((label, legends) -> {
            HBox hint = new HBox();
            hint.getStyleClass().add("key-hint");
            legends.forEach(legend -> hint.getChildren().add(cap(legend)));
            hint.getChildren().add(new Label(label));
            getChildren().add(hint);
        });
    }
}
