package parlour.ui.controls;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import parlour.gamepad.Pad;
import parlour.gamepad.PadControl;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.PadInUse;

/** Shows a key, or a gamepad's button while one is in use. It is hidden if the pad has none for the job. */
public final class KeyCap extends Label {
    private final ObservableValue<Optional<Pad>> padInUse = PadInUse.around(this);
    private String key = "";
    private @Nullable PadControl pad;

    public KeyCap() {
        getStyleClass().add("key-cap");
        setMinWidth(USE_PREF_SIZE);
        padInUse.subscribe(this::update);
    }

    public KeyCap(String key, PadControl pad) {
        this();
        setKey(key);
        setPad(pad);
    }

    public String getKey() {
        return key;
    }

    /** Named as in a {@link KeyBinding}. */
    public void setKey(String name) {
        key = name;
        update();
    }

    public @Nullable PadControl getPad() {
        return pad;
    }

    public void setPad(PadControl control) {
        pad = control;
        update();
    }

    private void update() {
        setText(KeyBinding.listed("", key).onPad(pad).legend(padInUse.getValue()));
        Nodes.show(this, !getText().isEmpty());
    }
}
