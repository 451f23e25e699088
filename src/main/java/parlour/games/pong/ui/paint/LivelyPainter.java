package parlour.games.pong.ui.paint;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Paint;
import javafx.scene.paint.Stop;
import org.jspecify.annotations.Nullable;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongEvent;

/** What Arcade and 3D share: scenery and court in one cached picture, with the play and its flourishes over it. */
abstract sealed class LivelyPainter implements Painter permits ArcadePainter, TunnelPainter {
    static final double LENGTH = Ink.units(Field.WIDTH);
    static final double HEIGHT = Ink.units(Field.HEIGHT);

    final PongEngine engine;
    final Flourish flourish;
    private final Scenery scenery;
    private final Backdrops backdrops;
    private @Nullable Image backdrop;

    LivelyPainter(PongEngine engine, Scenery scenery, Backdrops backdrops) {
        this.engine = engine;
        this.scenery = scenery;
        this.backdrops = backdrops;
        flourish = new Flourish(engine);
    }

    /** Places the court in the room that the labels leave. */
    abstract void layOut(Rectangle2D room);

    /** Draws what never moves. */
    abstract void drawCourt(GraphicsContext pen);

    abstract void drawPlay(GraphicsContext pen, double blend);

    @Override
    public final void resize(double width, double height, double density) {
        layOut(Viewport.clearOfLabels(width, height));
        backdrop = backdrops.picture(List.of(scenery, engine.setup()), width, height, density, pen -> {
            scenery.draw(pen, width, height);
            // The keys are written over this strip.
            pen.setFill(new LinearGradient(
                    0,
                    0,
                    0,
                    0.4,
                    true,
                    CycleMethod.NO_CYCLE,
                    new Stop(0, Color.TRANSPARENT),
                    new Stop(1, Color.web("black", 0.8))));
            pen.fillRect(0, height - 44, width, 44);
            drawCourt(pen);
        });
    }

    @Override
    public final void paint(GraphicsContext pen, double blend) {
        if (backdrop != null) {
            pen.drawImage(
                    backdrop, 0, 0, pen.getCanvas().getWidth(), pen.getCanvas().getHeight());
            drawPlay(pen, blend);
        }
    }

    @Override
    public final void celebrate(PongEvent event) {
        flourish.celebrate(event);
    }

    @Override
    public final void animate(double seconds, double blend) {
        flourish.animate(seconds, blend);
    }

    static void disc(GraphicsContext pen, double x, double y, double radius, Paint fill) {
        pen.setFill(fill);
        pen.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
    }
}
