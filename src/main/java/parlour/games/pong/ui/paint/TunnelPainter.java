package parlour.games.pong.ui.paint;

import static parlour.games.pong.ui.paint.TunnelCamera.BREADTH;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.PongSetup;

/** 3D: the tunnel from behind a person's bat, or from behind each of them side by side. */
final class TunnelPainter extends SceneryPainter {
    private static final int RINGS = 8;
    private static final double GUTTER = 16;
    private static final Color FRAME = Color.web("#4fd6e8");

    private final List<Seat> seats;
    private final List<TunnelCamera> eyes = new ArrayList<>();

    TunnelPainter(PongSetup setup, List<Seat> people, Scenery scenery, Backdrops backdrops) {
        super(setup, scenery, backdrops);
        seats = people.isEmpty() ? List.of(Seat.ONE) : people;
    }

    @Override
    Rectangle2D place(Rectangle2D room) {

        double share = (room.getWidth() + GUTTER) / seats.size();
        eyes.clear();
        for (Seat seat : seats) {
            Rectangle2D pane = new Rectangle2D(
                    room.getMinX() + share * eyes.size(),
                    room.getMinY(),
                    Math.max(1, share - GUTTER),
                    room.getHeight());
            eyes.add(new TunnelCamera(seat, Viewport.fitting(BREADTH, HEIGHT, pane)));
        }
        Viewport first = eyes.get(0).view();
        return new Rectangle2D(
                first.left(),
                first.top(),
                eyes.get(eyes.size() - 1).view().x(BREADTH) - first.left(),
                HEIGHT * first.scale());
    }

    @Override
    void drawCourt(GraphicsContext pen) {
        if (eyes.size() == 2) {
            // Scenery between the two views would glare.
            Viewport left = eyes.get(0).view();
            pen.setFill(Color.web("#05030c"));
            pen.fillRect(
                    left.x(BREADTH), left.top(), eyes.get(1).view().left() - left.x(BREADTH), HEIGHT * left.scale());
        }
        for (TunnelCamera eye : eyes) {
            pen.save();
            eye.view().enter(pen);
            pen.setFill(Color.web("#05030c", 0.8));
            pen.fillRect(0, 0, BREADTH, HEIGHT);
            Rectangle2D far = eye.ring(eye.seat().pick(LENGTH, 0.0));
            pen.setFill(CourtColours.faded(FRAME, 0.26));
            pen.fillPolygon(
                    new double[] {0, far.getMinX(), far.getMaxX(), BREADTH},
                    new double[] {HEIGHT, far.getMaxY(), far.getMaxY(), HEIGHT},
                    4);
            pen.setFill(Color.web("#05030c", 0.85));
            pen.fillRect(far.getMinX(), far.getMinY(), far.getWidth(), far.getHeight());
            for (int ring = 0; ring <= RINGS; ring++) {
                double x = LENGTH * ring / RINGS;
                outline(pen, eye.ring(x), 1, CourtColours.faded(FRAME, 0.45 * eye.size(x)));
            }
            pen.setLineWidth(1);
            for (int lane = 0; lane <= 4; lane++) {
                pen.setStroke(CourtColours.faded(FRAME, lane % 4 == 0 ? 0.5 : 0.14));
                pen.strokeLine(BREADTH * lane / 4, HEIGHT, far.getMinX() + far.getWidth() * lane / 4, far.getMaxY());
                pen.strokeLine(BREADTH * lane / 4, 0, far.getMinX() + far.getWidth() * lane / 4, far.getMinY());
            }
            outline(pen, far, 1.5, CourtColours.faded(CourtColours.of(eye.seat().other()), 0.7));
            outline(pen, new Rectangle2D(0, 0, BREADTH, HEIGHT), 2.5, CourtColours.of(eye.seat()));
            pen.restore();
        }
    }

    @Override
    void drawPlay(TrackingPen brush, CourtState court) {
        double blend = court.blend();
        for (TunnelCamera eye : eyes) {
            brush.use(decorations.shaken(eye.view()));
            drawBat(brush, eye, court.bat(eye.seat().other()), blend);
            for (int i = 0; i < court.balls().size(); i++) {
                drawBall(brush, eye, court.balls().get(i), i, blend);
            }
            decorations.drawSparks(brush, eye);
            drawBat(brush, eye, court.bat(eye.seat()), blend);
            for (Seat seat : Seat.values()) {
                if (decorations.sting(seat) > 0) {
                    brush.outline(
                            eye.ring(seat.pick(0.0, LENGTH)),
                            6,
                            CourtColours.faded(CourtColours.of(seat.other()), decorations.sting(seat)));
                }
            }
        }
    }

    @Override
    public Point2D inCourt(double x, double y) {
        return eyes.isEmpty() ? Point2D.ZERO : eyes.get(0).underPointer(x, y);
    }

    private void drawBat(TrackingPen brush, TunnelCamera eye, Bat bat, double blend) {
        Rectangle2D box = eye.box(
                bat.at(Dim.X, blend),
                bat.at(Dim.Y, blend),
                bat.at(Dim.Z, blend),
                CourtColours.units(bat.half(Dim.Z)),
                CourtColours.units(bat.half(Dim.Y)));
        boolean near = bat.seat() == eye.seat();
        Color colour = CourtColours.of(bat.seat()).interpolate(Color.WHITE, decorations.flash(bat.seat()));
        brush.rect(
                box.getMinX(),
                box.getMinY(),
                box.getWidth(),
                box.getHeight(),
                CourtColours.faded(colour, (near ? 0.2 : 0.55) + 0.3 * decorations.flash(bat.seat())));
        if (near) {
            double x = box.getMinX() + box.getWidth() / 2;
            double y = box.getMinY() + box.getHeight() / 2;
            brush.rect(x - 7, y - 0.6, 14, 1.2, colour);
            brush.rect(x - 0.6, y - 7, 1.2, 14, colour);
        }
        brush.outline(box, near ? 2.5 : 1.2, colour);
    }

    /** The ring shows how far off the ball is, and the shadow where it is over the floor. */
    private void drawBall(TrackingPen brush, TunnelCamera eye, Ball ball, int index, double blend) {
        double x = ball.at(Dim.X, blend);
        double y = ball.at(Dim.Y, blend);
        double z = ball.at(Dim.Z, blend);
        double radius = CourtColours.units(ball.half(Dim.Y)) * eye.size(x);
        brush.outline(eye.ring(x), 2.5 * eye.size(x), CourtColours.faded(CourtColours.of(ball), 0.85));
        brush.oval(
                eye.x(x, y, z), eye.y(x, HEIGHT, z), 1.4 * radius, 0.5 * radius, CourtColours.faded(Color.BLACK, 0.75));
        decorations.drawTrail(brush, ball, index, eye);
        brush.disc(
                eye.x(x, y, z), eye.y(x, y, z), radius, CourtColours.of(ball).interpolate(Color.LIGHTSTEELBLUE, 0.4));
        brush.disc(eye.x(x, y, z) - 0.14 * radius, eye.y(x, y, z) - 0.14 * radius, 0.76 * radius, Color.WHITE);
    }

    private static void outline(GraphicsContext pen, Rectangle2D box, double thickness, Color colour) {
        pen.setStroke(colour);
        pen.setLineWidth(thickness);
        pen.strokeRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
    }
}
