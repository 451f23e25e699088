package parlour.ui.controls;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import parlour.ui.input.KeyBinding;

/** A button that a key also presses, for as long as it is in sight and enabled. It shows that key. */
public final class KeyButton extends Button {
    private final Label cap = KeyHints.cap("");
    private String key = "";

    public KeyButton() {
        getStyleClass().add("key-button");
        setGraphic(cap);
        setContentDisplay(ContentDisplay.RIGHT);
        setMinWidth(USE_PREF_SIZE);
        accessibleHelpProperty().bind(cap.textProperty());
    }

    /** The keys of those within a node. Of two buttons with one key, the later has it. */
    public static List<KeyBinding> keysWithin(Node root) {
        Map<String, KeyBinding> keys = new LinkedHashMap<>();
        for (Node node : root.lookupAll(".key-button")) {
            if (node instanceof KeyButton button && !button.isDisabled() && Nodes.inSight(button)) {
                keys.put(button.key, KeyBinding.of(button.key, button.getText(), button::fire));
            }
        }
        return List.copyOf(keys.values());
    }

    public String getKey() {
        return key;
    }

    /** Named as in a {@link KeyBinding}. */
    public void setKey(String name) {
        key = name;
        cap.setText(KeyBinding.legendOf(name));
    }
}
