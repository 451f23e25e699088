package parlour.games.pong.ui;

import java.util.List;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Screen;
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

    private @Nullable Painter painter;
    private @Nullable CourtState court;
    private List<Number> laidOutFor = List.of();

    public CourtCanvas() {
        getChildren().addAll(backdrop, cover, canvas);
        getChildren().forEach(layer -> layer.setManaged(false));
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
        if (painter == null || court == null || getScene() == null || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        double width = Math.ceil(getWidth());
        double height = Math.ceil(getHeight());
        // A canvas keeps whole pixels for each unit, enough for the sharpest screen there is.
        int density = (int) Math.ceil(Screen.getScreens().stream()
                .mapToDouble(Screen::getOutputScaleX)
                .max()
                .orElse(1));
        List<Number> wanted = List.of(width, height, density);
        if (wanted.equals(laidOutFor)) {
            return;
        }
        laidOutFor = wanted;
        CourtLayout layout = painter.layOut(canvas.getGraphicsContext2D(), width, height, density);
        backdrop.setImage(layout.backdrop().orElse(null));
        backdrop.setFitWidth(width);
        backdrop.setFitHeight(height);
        Rectangle2D play = layout.play();
        canvas.setWidth(play.getWidth());
        canvas.setHeight(play.getHeight());
        cover.setWidth(play.getWidth());
        cover.setHeight(play.getHeight());
        List.of(cover, canvas).forEach(layer -> layer.relocate(play.getMinX(), play.getMinY()));
        canvas.getGraphicsContext2D().setTransform(1, 0, 0, 1, -play.getMinX(), -play.getMinY());
        painter.paint(canvas.getGraphicsContext2D(), court);
    }
}
