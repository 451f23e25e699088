package parlour.games.pong.ui.paint;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import parlour.core.Seat;
import parlour.games.pong.engine.PongEvent;
import parlour.games.pong.engine.PongSetup;

/** Draws one mode. Sizes and points are the room's unless said otherwise. */
public interface Painter {
    /** {@code people} are the seats that need a view of their own in 3D. */
    static Painter of(PongSetup setup, List<Seat> people, Scenery scenery, Backdrops backdrops) {
        return switch (setup.mode()) {
            case ARCADE, SURVIVAL -> new ArcadePainter(setup, scenery, backdrops);
            case TUNNEL -> new TunnelPainter(setup, people, scenery, backdrops);
            case CLASSIC -> new ClassicPainter();
        };
    }

    /** How much the scores and keys over the court grow in a room of this height. */
    static double labelScale(double height) {
        return Math.max(1, height / 720);
    }

    /** Fits the court to a room. {@code density} is the canvas's pixels for each unit. */
    CourtLayout layOut(GraphicsContext pen, double width, double height, int density);

    void paint(GraphicsContext pen, CourtState court);

    /** Where a point is for a lone player's bat: sideways and down, in court units. */
    Point2D inCourt(double x, double y);

    /** Starts the sparks and shake for an event. */
    default void celebrate(PongEvent event) {}

    /** Moves trails, sparks and shake on. While no time passes, no trail is left. */
    default void animate(double seconds, CourtState court) {}

    default void clearDecorations() {}
}
