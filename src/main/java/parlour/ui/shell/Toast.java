package parlour.ui.shell;

import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.util.Duration;

/** A few words that show for a moment, to confirm a shortcut. */
public final class Toast extends Label {
    private final PauseTransition stay = new PauseTransition(Duration.seconds(1.6));

    public Toast() {
        getStyleClass().add("toast");
        setVisible(false);
        setMouseTransparent(true);
        stay.setOnFinished(event -> setVisible(false));
    }

    void show(String text) {
        setText(text);
        setVisible(true);
        stay.playFromStart();
    }
}
