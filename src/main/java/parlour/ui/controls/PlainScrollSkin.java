package parlour.ui.controls;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;

/**
 * Every scroll pane's skin, set in controls.css. The usual one keeps its content as a picture, which JavaFX holds on to
 * after the pane has gone, until memory runs short.
 */
public final class PlainScrollSkin extends ScrollPaneSkin {
    public PlainScrollSkin(ScrollPane pane) {
        super(pane);
        getChildren().forEach(part -> part.setCache(false));
    }
}
