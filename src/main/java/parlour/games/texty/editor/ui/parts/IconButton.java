package parlour.games.texty.editor.ui.parts;

import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Tooltip;

/** A button with a picture for a label, and its name as a tooltip and for screen readers. */
public final class IconButton extends Button {
    public IconButton() {
        getStyleClass().add("icon-only");
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setMinWidth(USE_PREF_SIZE);
        setTooltip(new Tooltip());
        getTooltip().textProperty().bind(textProperty());
    }
}
