package parlour.ui.controls;

import java.util.Arrays;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A row of the keys that work now, from text such as {@code A Z=Left bat|Esc=Pause}. */
public final class KeyHints extends HBox {
    private final StringProperty text = new SimpleStringProperty("");

    public KeyHints() {
        getStyleClass().add("key-hints");
        text.addListener((source, before, now) -> getChildren()
                .setAll(Arrays.stream(now.split("\\|", -1)).map(KeyHints::hint).toList()));
    }

    public static Label cap(String key) {
        Label cap = new Label(key);
        cap.getStyleClass().add("key-cap");
        cap.setMinWidth(USE_PREF_SIZE);
        return cap;
    }

    public String getText() {
        return text.get();
    }

    public void setText(String hints) {
        text.set(hints);
    }

    private static Node hint(String pair) {
        int split = pair.indexOf('=');
        HBox hint = new HBox();
        hint.getStyleClass().add("key-hint");
        for (String key : pair.substring(0, split).split(" ", -1)) {
            hint.getChildren().add(cap(key));
        }
        hint.getChildren().add(new Label(pair.substring(split + 1)));
        return hint;
    }
}
