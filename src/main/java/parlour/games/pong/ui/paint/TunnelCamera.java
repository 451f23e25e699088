package parlour.games.pong.ui.paint;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import parlour.core.Seat;
import parlour.games.pong.engine.Field;

/** The tunnel as seen from behind one seat's bat. The pen's plane is the tunnel's near mouth, in court units. */
record TunnelCamera(Seat seat, Viewport view) implements Decorations.Lens {
    static final double BREADTH = CourtColours.units(Field.BREADTH);

    /** How far behind the mouth the eye is. Nearer makes the far end smaller. */
    private static final double DISTANCE = 330;

    @Override
    public double size(double x) {
        return DISTANCE / (DISTANCE + Math.max(0, seat == Seat.ONE ? x : SceneryPainter.LENGTH - x));
    }

    @Override
    public double x(double x, double y, double z) {
        return BREADTH / 2 + (z - BREADTH / 2) * Field.forward(seat) * size(x);
    }

    @Override
    public double y(double x, double y, double z) {
        return SceneryPainter.HEIGHT / 2 + (y - SceneryPainter.HEIGHT / 2) * size(x);
    }

    /** The tunnel's cross-section at a distance along it. */
    Rectangle2D ring(double x) {
        return box(x, SceneryPainter.HEIGHT / 2, BREADTH / 2, BREADTH / 2, SceneryPainter.HEIGHT / 2);
    }

    /** An upright rectangle in the court, from its centre and half sizes. */
    Rectangle2D box(double x, double y, double z, double halfZ, double halfY) {
        double size = size(x);
        return new Rectangle2D(
                x(x, y, z) - halfZ * size, y(x, y, z) - halfY * size, 2 * halfZ * size, 2 * halfY * size);
    }

    /** The place on this seat's own bat's plane under a point of the canvas: across and down. */
    Point2D underPointer(double x, double y) {
        Point2D flat = view.inCourt(x, y);
        double size = size(CourtColours.units(Field.line(seat)));
        return new Point2D(
                BREADTH / 2 + (flat.getX() - BREADTH / 2) * Field.forward(seat) / size,
                SceneryPainter.HEIGHT / 2 + (flat.getY() - SceneryPainter.HEIGHT / 2) / size);
    }
}
