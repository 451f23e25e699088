package parlour.games.pong.ui;

import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.ui.paint.Painter;
import parlour.ui.play.MatchViewModel;

/** The canvas, filling the room it is given, with the timer that drives a match and draws it. */
public final class CourtCanvas extends Region {
    private final Canvas canvas = new Canvas();
    private Runnable layOut = () -> {};
    private Runnable paint = () -> {};
    private @Nullable AnimationTimer loop;

    public CourtCanvas() {
        canvas.setManaged(false);
        getChildren().add(canvas);
    }

    void bind(PongViewModel model, Painter painter) {
        MatchViewModel<?, ?, ?> table = model.table();
        paint = () -> painter.paint(canvas.getGraphicsContext2D(), model.blend());
        layOut = () -> {
            painter.resize(getWidth(), getHeight(), getScene().getWindow().getOutputScaleX());
            paint.run();
        };
        loop = new AnimationTimer() {
            private long last;

            @Override
            public void handle(long now) {
                model.frame(now);
                if (!table.ambience().calm()) {
                    painter.animate(Math.min(0.05, (now - last) / 1e9) * table.speed(), model.blend());
                }
                last = now;
                paint.run();
            }
        };
        table.match().listen(event -> {
            if (event instanceof PongEvent happened && !table.ambience().calm()) {
                painter.celebrate(happened);
            }
        });
        setOnMouseMoved(event -> {
            Point2D place = painter.inCourt(event.getX(), event.getY());
            model.point(place.getX(), place.getY());
        });
        setOnMouseDragged(getOnMouseMoved());
    }

    void repaint() {
        paint.run();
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
        if (getWidth() >= 1
                && getHeight() >= 1
                && getScene() != null
                && (getWidth() != canvas.getWidth() || getHeight() != canvas.getHeight())) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            layOut.run();
        }
    }
}
