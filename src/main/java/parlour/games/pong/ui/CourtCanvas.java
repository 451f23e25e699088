package parlour.games.pong.ui;

import java.util.Objects;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import javafx.stage.Screen;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import parlour.games.pong.ui.paint.CourtLayout;
import parlour.games.pong.ui.paint.CourtState;
import parlour.games.pong.ui.paint.Painter;

/**
 * Draws the frames that it is given, in all the room that it has. The canvas covers only the part where things move,
 * because JavaFX redraws all of a canvas when any of it changes.
 */
public final class CourtCanvas extends Region {
    private final ImageView backdrop = new ImageView();
    private final Canvas canvas = new Canvas();

    /** JavaFX skips what lies under an opaque shape, but cannot tell that a canvas is opaque. */
    private final Rectangle cover = new Rectangle();

    /** While the window is being dragged to a size, the court is stretched, and not drawn afresh at each step. */
    private final Scale stretch = new Scale();

    private final PauseTransition settling = new PauseTransition(Duration.millis(400));
    private @Nullable Painter painter;
    private @Nullable CourtState court;
    private Dimension2D size = new Dimension2D(0, 0);
    private int density;

    public CourtCanvas() {
        Group layers = new Group(backdrop, cover, canvas);
        layers.setManaged(false);
        layers.getTransforms().add(stretch);
        getChildren().add(layers);
        settling.setOnFinished(event -> fitCourt());
    }

    void bind(Painter ofMode, ObservableValue<CourtFrame> frames) {
        painter = ofMode;
        frames.subscribe(frame -> {
            if (frame.jumped()) {
                ofMode.clearDecorations();
            }
            frame.events().forEach(ofMode::celebrate);
            ofMode.animate(frame.seconds(), frame.court());
            court = frame.court();
            ofMode.paint(canvas.getGraphicsContext2D(), court);
        });
    }

    /** Where a point is for a lone player's bat: sideways and down, in court units. */
    Point2D inCourt(double x, double y) {
        return Objects.requireNonNull(painter).inCourt(x, y);
    }

    @Override
    protected void layoutChildren() {
        if (size.getWidth() == 0) {
            fitCourt();
        } else if (!size.equals(room()) || density != screenDensity()) {
            stretch.setX(getWidth() / size.getWidth());
            stretch.setY(getHeight() / size.getHeight());
            settling.playFromStart();
        } else {
            stretch.setX(1);
            stretch.setY(1);
        }
    }

    private Dimension2D room() {
        return new Dimension2D(Math.ceil(getWidth()), Math.ceil(getHeight()));
    }

    /** A canvas keeps whole pixels for each unit, enough for the sharpest screen there is. */
    private static int screenDensity() {
        return (int) Math.ceil(Screen.getScreens().stream()
                .mapToDouble(Screen::getOutputScaleX)
                .max()
                .orElse(1));
    }

    private void fitCourt() {
        if (painter == null || court == null || getScene() == null || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        size = room();
        density = screenDensity();
        stretch.setX(1);
        stretch.setY(1);
        double width = size.getWidth();
        double height = size.getHeight();
        CourtLayout layout = painter.layOut(canvas.getGraphicsContext2D(), width, height, density);
        backdrop.setImage(layout.backdrop().orElse(null));
        backdrop.setFitWidth(width);
        backdrop.setFitHeight(height);
        Rectangle2D play = layout.play();
        canvas.setWidth(play.getWidth());
        canvas.setHeight(play.getHeight());
        canvas.relocate(play.getMinX(), play.getMinY());
        trim(play);
        canvas.getGraphicsContext2D().setTransform(1, 0, 0, 1, -play.getMinX(), -play.getMinY());
        painter.paint(canvas.getGraphicsContext2D(), court);
    }

    /** At a scale such as 125% the canvas has a soft edge, through which the cover would show as a line. */
    private void trim(Rectangle2D play) {
        double left = snapPositionX(play.getMinX() + 2);
        double top = snapPositionY(play.getMinY() + 2);
        cover.setWidth(snapPositionX(play.getMaxX() - 2) - left);
        cover.setHeight(snapPositionY(play.getMaxY() - 2) - top);
        cover.relocate(left, top);
        canvas.setClip(new Rectangle(left - play.getMinX(), top - play.getMinY(), cover.getWidth(), cover.getHeight()));
    }
}
