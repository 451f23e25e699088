package parlour.ui.controls;

import java.util.function.Supplier;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.PopOver;

/** Shows panels in pop-overs that look and behave alike. */
public final class PopOvers {
    private PopOvers() {}

    /** Makes the button open a panel beside it. While it is open, keys do not reach the screen behind. */
    public static void offerFrom(Button button, PopOver.ArrowLocation arrow, Supplier<Node> panel) {
        button.setOnAction(event -> {
            PopOver popOver = new PopOver(
                    Magnifier.enlarged(panel.get(), button.getScene().getWindow()));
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
        });
    }
}
