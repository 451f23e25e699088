package parlour.ui.controls;

import java.util.function.Supplier;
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
            PopOver popOver = new PopOver(panel.get());
            popOver.setArrowLocation(arrow);
            popOver.setDetachable(false);
            popOver.setAnimated(false);
            popOver.setCornerRadius(12);
            // A pop-over's own stylesheet would otherwise win over the scene's.
            popOver.getRoot().getStylesheets().setAll(button.getScene().getStylesheets());
            popOver.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
                if (key.getCode() == KeyCode.ESCAPE || key.getCode() == KeyCode.F1) {
                    popOver.hide();
                }
                key.consume();
            });
            popOver.show(button);
        });
    }
}
