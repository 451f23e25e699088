package parlour.ui.controls;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;
import parlour.gamepad.PadControl;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.PadsInUse;

/** Shows a key, or a gamepad's button while one is in use. It is hidden if the pad has none for the job. */
public final class KeyCap extends Label {
    private final ObservableValue<PadsInUse> pads = PadsInUse.around(this);
    private String key = "";
    private Optional<Seat> seat = Optional.empty();
    private @Nullable PadControl pad;

    public KeyCap() {
        getStyleClass().add("key-cap");
        setMinWidth(USE_PREF_SIZE);
        pads.subscribe(this::update);
    }

    public KeyCap(String key, PadControl pad) {
        this();
        setKey(key);
        setPad(pad);
    }

    /** Makes it follow what that seat's person is holding. */
    public KeyCap forSeat(Seat own) {
        seat = Optional.of(own);
        update();
        return this;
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
        setText(pads.getValue()
                .of(seat)
                .map(inUse -> KeyBinding.legendOn(inUse, key, pad))
                .orElse(KeyBinding.legendOf(key)));
        Nodes.show(this, !getText().isEmpty());
    }
}
