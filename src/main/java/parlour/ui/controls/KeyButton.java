package parlour.ui.controls;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import org.jspecify.annotations.Nullable;
import parlour.gamepad.PadControl;
import parlour.ui.input.KeyBinding;

/** A button that a key also presses, for as long as it is in sight and enabled. It shows that key. */
public final class KeyButton extends Button {
    private final KeyCap cap = new KeyCap();

    public KeyButton() {
        getStyleClass().add("key-button");
        // In a group, so that the cap stays in the scene while it is hidden.
        setGraphic(new Group(cap));
        setContentDisplay(ContentDisplay.RIGHT);
        setMinWidth(USE_PREF_SIZE);
        accessibleHelpProperty().bind(cap.textProperty());
    }

    /** The keys of those within a node. Of two buttons with one key, the later has it. */
    public static List<KeyBinding> keysWithin(Node root) {
        Map<String, KeyBinding> keys = new LinkedHashMap<>();
        for (Node node : root.lookupAll(".key-button")) {
            if (node instanceof KeyButton button && !button.isDisabled() && Nodes.inSight(button)) {
                keys.put(
                        button.getKey(),
                        KeyBinding.of(button.getKey(), button.getText(), button::fire)
                                .onPad(button.getPad()));
            }
        }
        return List.copyOf(keys.values());
    }

    public String getKey() {
        return cap.getKey();
    }

    /** Named as in a {@link KeyBinding}. */
    public void setKey(String name) {
        cap.setKey(name);
    }

    public @Nullable PadControl getPad() {
        return cap.getPad();
    }

    /** A gamepad's button that also presses it. */
    public void setPad(PadControl control) {
        cap.setPad(control);
    }
}
