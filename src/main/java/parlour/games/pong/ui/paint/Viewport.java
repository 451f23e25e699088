package parlour.games.pong.ui.paint;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;

/** A rectangle of court units, scaled and placed on the canvas. */
record Viewport(double left, double top, double scale) {
    static final Viewport NONE = new Viewport(0, 0, 1);

    /** The largest that a rectangle can be drawn in the middle of the room. */
    static Viewport fitting(double width, double height, Rectangle2D room) {
        double scale = Math.min(room.getWidth() / width, room.getHeight() / height);
        return new Viewport(
                Math.round(room.getMinX() + (room.getWidth() - width * scale) / 2),
                Math.round(room.getMinY() + (room.getHeight() - height * scale) / 2),
                scale);
    }

    /** The canvas without the strips that the scores and the keys lie over. */
    static Rectangle2D clearOfLabels(double width, double height) {
        double grown = Painter.labelScale(height);
        return new Rectangle2D(16, 72 * grown, Math.max(1, width - 32), Math.max(1, height - 112 * grown));
    }

    /** Makes the pen draw in court units. */
    void enter(GraphicsContext pen) {
        pen.translate(left, top);
        pen.scale(scale, scale);
    }

    double x(double inCourt) {
        return left + inCourt * scale;
    }

    double y(double inCourt) {
        return top + inCourt * scale;
    }

    Point2D inCourt(double x, double y) {
        return new Point2D((x - left) / scale, (y - top) / scale);
    }
}
