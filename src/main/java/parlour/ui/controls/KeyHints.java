package parlour.ui.controls;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import parlour.ui.KeyHint;

/** A row of the keys that work now. */
public final class KeyHints extends HBox {
    private static final Map<String, String> ARROWS = Map.of("Up", "↑", "Down", "↓", "Left", "←", "Right", "→");

    private String text = "";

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

    public void show(List<KeyHint> hints) {
        getChildren().setAll(hints.stream().map(KeyHints::node).toList());
    }

    public String getText() {
        return text;
    }

    /** Fixed hints, from a message such as {@code Ctrl H=History|Esc=Home}. */
    public void setText(String hints) {
        text = hints;
        show(Stream.of(hints.split("\\|", -1))
                .map(pair -> pair.split("=", 2))
                .map(pair -> new KeyHint(List.of(pair[0].split(" ", -1)), pair[1]))
                .toList());
    }

    private static Node node(KeyHint hint) {
        HBox row = new HBox();
        row.getStyleClass().add("key-hint");
        hint.keys().forEach(key -> row.getChildren().add(cap(key)));
        row.getChildren().add(new Label(hint.does()));
        return row;
    }
}
