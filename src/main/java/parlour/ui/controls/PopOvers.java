package parlour.ui.controls;

import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.PopOver;

/** Shows panels in pop-overs that look and behave alike. */
public final class PopOvers {
    private PopOvers() {}

    /** Opens a panel beside the button. While it is open, keys do not reach the screen behind. */
    public static PopOver show(Node button, PopOver.ArrowLocation arrow, Node panel) {
        PopOver popOver =
                new PopOver(Magnifier.enlarged(panel, button.getScene().getWindow()));
        popOver.setArrowLocation(arrow);
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        // Without a compositor, whatever a pop-over leaves transparent shows as white.
        boolean shaped = Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW);
        popOver.setCornerRadius(shaped ? 12 : 0);
        popOver.setArrowSize(shaped ? 12 : 0);
        // A pop-over's own stylesheet would otherwise win over the scene's.
        popOver.getRoot().getStylesheets().setAll(button.getScene().getStylesheets());
        popOver.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                popOver.hide();
            }
            key.consume();
        });
        popOver.show(button);
        if (!shaped) {
            popOver.getRoot().setEffect(null);
        }
        return popOver;
    }
}
