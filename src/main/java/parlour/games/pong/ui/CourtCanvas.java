package parlour.games.pong.ui;

import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.ui.paint.CourtLayout;
import parlour.games.pong.ui.paint.Painter;

/**
 * The court in all the room it is given, with the timer that drives a match and draws it. The canvas covers only the
 * part where things move, because JavaFX redraws all of a canvas when any of it changes.
 */
public final class CourtCanvas extends Region {
    private final ImageView backdrop = new ImageView();
    private final Canvas canvas = new Canvas();

    /** JavaFX skips what lies under an opaque shape, but cannot tell that a canvas is opaque. */
    private final Rectangle cover = new Rectangle();

    private @Nullable Loop loop;
    private List<Number> laidOutFor = List.of();

    private final class Loop extends AnimationTimer {
        private final PongViewModel model;
        private final Painter painter;
        private long last;

        Loop(PongViewModel model, Painter painter) {
            this.model = model;
            this.painter = painter;
        }

        @Override
        public void handle(long now) {
            model.frame(now);
            if (!model.table().preferences().reducedMotion()) {
                painter.animate(
                        Math.min(0.05, (now - last) / 1e9) * model.table().speed(), model.blend());
            }
            last = now;
            repaint();
        }
    }

    public CourtCanvas() {
        getChildren().addAll(backdrop, cover, canvas);
        getChildren().forEach(layer -> layer.setManaged(false));
    }

    void bind(PongViewModel model, Painter painter) {
        loop = new Loop(model, painter);
        model.table().match().listen(event -> {
            if (!model.table().preferences().reducedMotion()) {
                painter.celebrate((PongEvent) event);
            }
        });
        setOnMouseMoved(event -> {
            Point2D place = painter.inCourt(event.getX(), event.getY());
            model.point(place.getX(), place.getY());
        });
        setOnMouseDragged(getOnMouseMoved());
    }

    void repaint() {
        if (loop != null) {
            loop.painter.paint(canvas.getGraphicsContext2D(), loop.model.blend());
        }
    }

    /** The loop runs only while something moves, so a paused game costs nothing. */
    void run(boolean running) {
        if (loop != null && running) {
            loop.start();
        } else if (loop != null) {
            loop.stop();
        }
    }

    @Override
    protected void layoutChildren() {
        if (loop == null || getScene() == null || getWidth() < 1 || getHeight() < 1) {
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
        CourtLayout layout = loop.painter.layOut(canvas.getGraphicsContext2D(), width, height, density);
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
        repaint();
    }
}
