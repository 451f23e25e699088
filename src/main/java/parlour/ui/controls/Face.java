package parlour.ui.controls;

import java.util.Locale;
import javafx.animation.TranslateTransition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.util.Duration;
import parlour.ui.Mood;

/** A computer player's portrait, on a 100-unit square. A part of the drawing with moods for style classes shows in those alone. */
public final class Face extends Group {
    private final Group drawing;
    private final TranslateTransition gesture = new TranslateTransition();

    /** The drawing is in {@code faces}, beside the neighbour. */
    public Face(Class<?> neighbour, String name) {
        drawing = (Group) Fxml.drawing(neighbour, "faces/" + name);
        getChildren().add(drawing);
        gesture.setNode(drawing);
        gesture.setFromX(0);
        gesture.setFromY(0);
        gesture.setAutoReverse(true);
        gesture.setCycleCount(4);
        show(Mood.WAITING);
    }

    public void show(Mood mood) {
        rest();
        for (Node part : drawing.getChildren()) {
            part.setVisible(part.getStyleClass().isEmpty()
                    || part.getStyleClass().contains(mood.name().toLowerCase(Locale.ROOT)));
        }
    }

    /** Hops for joy, or shakes its head. */
    public void react(Mood mood, double speed) {
        if (mood == Mood.PLEASED || mood == Mood.UPSET) {
            gesture.setDuration(Duration.millis(mood == Mood.PLEASED ? 120 : 70));
            gesture.setToX(mood == Mood.UPSET ? 4 : 0);
            gesture.setToY(mood == Mood.PLEASED ? -5 : 0);
            gesture.setRate(speed);
            gesture.playFromStart();
        }
    }

    public void rest() {
        gesture.stop();
        drawing.setTranslateX(0);
        drawing.setTranslateY(0);
    }
}
