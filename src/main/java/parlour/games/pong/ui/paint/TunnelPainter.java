package parlour.games.pong.ui.paint;

import static parlour.games.pong.ui.paint.TunnelEye.BREADTH;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.PongEngine;

/** 3D: the tunnel from behind a person's bat, or from behind each of them side by side. */
final class TunnelPainter extends LivelyPainter {
    private static final int RINGS = 8;
    private static final double GUTTER = 16;
    private static final Color FRAME = Color.web("#4fd6e8");

    private final List<TunnelEye> eyes = new ArrayList<>();

    TunnelPainter(PongEngine engine, Scenery scenery, Backdrops backdrops) {
        super(engine, scenery, backdrops);
    }

    @Override
    void layOut(Rectangle2D room) {
        List<Seat> seats = engine.setup().people().isEmpty()
                ? List.of(Seat.ONE)
                : engine.setup().people();
        double share = (room.getWidth() + GUTTER) / seats.size();
        eyes.clear();
        for (Seat seat : seats) {
            Rectangle2D pane = new Rectangle2D(
                    room.getMinX() + share * eyes.size(),
                    room.getMinY(),
                    Math.max(1, share - GUTTER),
                    room.getHeight());
            eyes.add(new TunnelEye(seat, Viewport.fitting(BREADTH, HEIGHT, pane)));
        }
    }

    @Override
    void drawCourt(GraphicsContext pen) {
        eachEye(pen, eye -> {
            pen.setFill(Color.web("#05030c", 0.8));
            pen.fillRect(0, 0, BREADTH, HEIGHT);
            Rectangle2D far = eye.ring(eye.seat().pick(LENGTH, 0.0));
            pen.setFill(Ink.faded(FRAME, 0.26));
            pen.fillPolygon(
                    new double[] {0, far.getMinX(), far.getMaxX(), BREADTH},
                    new double[] {HEIGHT, far.getMaxY(), far.getMaxY(), HEIGHT},
                    4);
            pen.setFill(Color.web("#05030c", 0.85));
            pen.fillRect(far.getMinX(), far.getMinY(), far.getWidth(), far.getHeight());
            for (int ring = 0; ring <= RINGS; ring++) {
                double x = LENGTH * ring / RINGS;
                outline(pen, eye.ring(x), 1, Ink.faded(FRAME, 0.45 * eye.size(x)));
            }
            pen.setLineWidth(1);
            for (int lane = 0; lane <= 4; lane++) {
                pen.setStroke(Ink.faded(FRAME, lane % 4 == 0 ? 0.5 : 0.14));
                pen.strokeLine(BREADTH * lane / 4, HEIGHT, far.getMinX() + far.getWidth() * lane / 4, far.getMaxY());
                pen.strokeLine(BREADTH * lane / 4, 0, far.getMinX() + far.getWidth() * lane / 4, far.getMinY());
            }
            outline(pen, far, 1.5, Ink.faded(Ink.of(eye.seat().other()), 0.7));
            outline(pen, new Rectangle2D(0, 0, BREADTH, HEIGHT), 2.5, Ink.of(eye.seat()));
        });
    }

    @Override
    void drawPlay(GraphicsContext pen, double blend) {
        eachEye(pen, eye -> {
            flourish.shake(pen);
            drawBat(pen, eye, engine.bat(eye.seat().other()), blend);
            engine.balls().forEach(ball -> drawBall(pen, eye, ball, blend));
            flourish.drawSparks(pen, eye);
            drawBat(pen, eye, engine.bat(eye.seat()), blend);
            for (Seat seat : Seat.values()) {
                if (flourish.sting(seat) > 0) {
                    outline(
                            pen,
                            eye.ring(seat.pick(0.0, LENGTH)),
                            6,
                            Ink.faded(Ink.of(seat.other()), flourish.sting(seat)));
                }
            }
        });
    }

    @Override
    public Point2D inCourt(double x, double y) {
        return eyes.isEmpty() ? Point2D.ZERO : eyes.get(0).underPointer(x, y);
    }

    private void eachEye(GraphicsContext pen, Consumer<TunnelEye> drawing) {
        for (TunnelEye eye : eyes) {
            pen.save();
            eye.view().enter(pen);
            drawing.accept(eye);
            pen.restore();
        }
    }

    private void drawBat(GraphicsContext pen, TunnelEye eye, Bat bat, double blend) {
        Rectangle2D box = eye.box(
                bat.at(Dim.X, blend),
                bat.at(Dim.Y, blend),
                bat.at(Dim.Z, blend),
                Ink.units(bat.half(Dim.Z)),
                Ink.units(bat.half(Dim.Y)));
        boolean near = bat.seat() == eye.seat();
        Color colour = Ink.of(bat.seat()).interpolate(Color.WHITE, flourish.flash(bat.seat()));
        pen.setFill(Ink.faded(colour, (near ? 0.2 : 0.55) + 0.3 * flourish.flash(bat.seat())));
        pen.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        outline(pen, box, near ? 2.5 : 1.2, colour);
        if (near) {
            double x = box.getMinX() + box.getWidth() / 2;
            double y = box.getMinY() + box.getHeight() / 2;
            pen.fillRect(x - 7, y - 0.6, 14, 1.2);
            pen.fillRect(x - 0.6, y - 7, 1.2, 14);
        }
    }

    /** The ring shows how far off the ball is, and the shadow where it is over the floor. */
    private void drawBall(GraphicsContext pen, TunnelEye eye, Ball ball, double blend) {
        double x = ball.at(Dim.X, blend);
        double y = ball.at(Dim.Y, blend);
        double z = ball.at(Dim.Z, blend);
        double radius = Ink.units(ball.half(Dim.Y)) * eye.size(x);
        outline(pen, eye.ring(x), 2.5 * eye.size(x), Ink.faded(Ink.of(ball), 0.85));
        pen.setFill(Color.web("black", 0.75));
        pen.fillOval(eye.x(x, y, z) - 1.4 * radius, eye.y(x, HEIGHT, z) - 0.5 * radius, 2.8 * radius, radius);
        flourish.drawTrail(pen, ball, eye);
        disc(pen, eye.x(x, y, z), eye.y(x, y, z), radius, Ink.of(ball).interpolate(Color.LIGHTSTEELBLUE, 0.4));
        disc(pen, eye.x(x, y, z) - 0.14 * radius, eye.y(x, y, z) - 0.14 * radius, 0.76 * radius, Color.WHITE);
    }

    /** Four thin fills. A stroked rectangle would be rasterised over all that it encloses. */
    private static void outline(GraphicsContext pen, Rectangle2D box, double thickness, Color colour) {
        double x = box.getMinX() - thickness / 2;
        double y = box.getMinY() - thickness / 2;
        pen.setFill(colour);
        pen.fillRect(x, y, box.getWidth() + thickness, thickness);
        pen.fillRect(x, y + box.getHeight(), box.getWidth() + thickness, thickness);
        pen.fillRect(x, y + thickness, thickness, box.getHeight() - thickness);
        pen.fillRect(x + box.getWidth(), y + thickness, thickness, box.getHeight() - thickness);
    }
}
