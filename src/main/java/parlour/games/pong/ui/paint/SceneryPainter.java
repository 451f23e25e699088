package parlour.games.pong.ui.paint;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import org.jspecify.annotations.Nullable;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.engine.PongSetup;

/** What Arcade and 3D share: scenery and court in one cached picture, with the play and its decorations over it. */
abstract sealed class SceneryPainter implements Painter permits ArcadePainter, TunnelPainter {
    static final double LENGTH = CourtColours.units(Field.WIDTH);
    static final double HEIGHT = CourtColours.units(Field.HEIGHT);

    final PongSetup setup;
    final Decorations decorations = new Decorations();
    private final Scenery scenery;
    private final Backdrops backdrops;
    private @Nullable TrackingPen brush;

    SceneryPainter(PongSetup setup, Scenery scenery, Backdrops backdrops) {
        this.setup = setup;
        this.scenery = scenery;
        this.backdrops = backdrops;
    }

    /** Places the court in the room that the labels leave, and says what it covers. */
    abstract Rectangle2D place(Rectangle2D room);

    /** Draws what never moves. */
    abstract void drawCourt(GraphicsContext pen);

    abstract void drawPlay(TrackingPen with, CourtState court);

    @Override
    public final CourtLayout layOut(GraphicsContext pen, double width, double height, int density) {
        Rectangle2D court = place(Viewport.clearOfLabels(width, height));
        Image backdrop = backdrops.picture(List.of(scenery, setup), width, height, density, still -> {
            scenery.draw(still, width, height);
            // The keys are written over this strip.
            still.setFill(new LinearGradient(
                    0,
                    0,
                    0,
                    0.4,
                    true,
                    CycleMethod.NO_CYCLE,
                    new Stop(0, Color.TRANSPARENT),
                    new Stop(1, Color.web("black", 0.8))));
            double strip = 44 * Painter.labelScale(height);
            still.fillRect(0, height - strip, width, strip);
            drawCourt(still);
        });
        brush = new TrackingPen(pen, backdrop, Backdrops.density(width, height, density));
        // The margins take a lost ball and the shake, and stop short of the labels, which need not then be redrawn.
        return CourtLayout.around(
                backdrop,
                Math.max(0, court.getMinX() - 24),
                court.getMinY() - 7,
                Math.min(width, court.getMaxX() + 24),
                court.getMaxY() + 7);
    }

    @Override
    public final void paint(GraphicsContext pen, CourtState court) {
        if (brush != null) {
            brush.wipe();
            drawPlay(brush, court);
        }
    }

    @Override
    public final void celebrate(PongEvent event) {
        decorations.celebrate(event);
    }

    @Override
    public final void animate(double seconds, CourtState court) {
        decorations.animate(seconds, court);
    }

    @Override
    public final void clearDecorations() {
        decorations.clear();
    }
}
