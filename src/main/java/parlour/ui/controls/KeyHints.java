package parlour.ui.controls;

import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import parlour.ui.KeyHint;

/** A row of the keys that work now. */
public final class KeyHints extends HBox {
    private static final Map<String, String> ARROWS = Map.of("Up", "↑", "Down", "↓", "Left", "←", "Right", "→");

    private String text = "";
    private List<KeyHint> shown = List.of();

    public KeyHints() {
        getStyleClass().add("key-hints");
    }

    public static Label cap(String key) {
        Label cap = new Label(legend(key));
        cap.getStyleClass().add("key-cap");
        cap.setMinWidth(USE_PREF_SIZE);
        return cap;
    }

    /** What is printed on the key with this name. */
    public static String legend(String key) {
        return ARROWS.getOrDefault(key, key);
    }

    public List<KeyHint> hints() {
        return shown;
    }

    public void show(List<KeyHint> hints) {
        shown = hints;
        getChildren().setAll(hints.stream().map(KeyHints::node).toList());
    }

    public String getText() {
        return text;
    }

    /** Fixed hints, written as for {@link KeyHint#listed}. */
    public void setText(String hints) {
        text = hints;
        show(KeyHint.listed(hints));
    }

    private static Node node(KeyHint hint) {
        HBox row = new HBox();
        row.getStyleClass().add("key-hint");
        hint.keys().forEach(key -> row.getChildren().add(cap(key)));
        row.getChildren().add(new Label(hint.does()));
        return row;
    }
}
