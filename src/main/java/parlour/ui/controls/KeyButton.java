package parlour.ui.controls;

import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;

/** A button that shows the key that also presses it. The screen handles the key itself. */
public final class KeyButton extends Button {
    private final Label cap = KeyHints.cap("");

    public KeyButton() {
        setGraphic(cap);
        setContentDisplay(ContentDisplay.RIGHT);
        setMinWidth(USE_PREF_SIZE);
        accessibleHelpProperty().bind(cap.textProperty());
    }

    public String getKey() {
        return cap.getText();
    }

    public void setKey(String key) {
        cap.setText(key);
    }
}
