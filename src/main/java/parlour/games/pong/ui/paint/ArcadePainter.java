package parlour.games.pong.ui.paint;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.StrokeLineCap;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.Dim;
import parlour.games.pong.engine.Field;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.PowerUp;
import parlour.games.pong.engine.PowerUps;

/** Arcade and Survival: the court as a pane of dark glass before the scenery. */
final class ArcadePainter extends SceneryPainter implements Decorations.Lens {
    private Viewport view = Viewport.NONE;

    ArcadePainter(PongSetup setup, Scenery scenery, Backdrops backdrops) {
        super(setup, scenery, backdrops);
    }

    @Override
    Rectangle2D place(Rectangle2D room) {
        view = Viewport.fitting(LENGTH, HEIGHT, room);
        return new Rectangle2D(view.left(), view.top(), LENGTH * view.scale(), HEIGHT * view.scale());
    }

    @Override
    void drawCourt(GraphicsContext pen) {
        view.enter(pen);
        pen.setFill(Color.web("#05030c", 0.56));
        pen.fillRect(0, 0, LENGTH, HEIGHT);
        for (Seat seat : Seat.values()) {
            double goal = seat.pick(0.0, LENGTH);
            pen.setFill(new LinearGradient(
                    goal,
                    0,
                    goal + 44 * Field.forward(seat),
                    0,
                    false,
                    CycleMethod.NO_CYCLE,
                    new Stop(0, CourtColours.faded(CourtColours.of(seat), 0.22)),
                    new Stop(1, CourtColours.faded(CourtColours.of(seat), 0))));
            pen.fillRect(seat.pick(0.0, LENGTH - 44), 0, 44, HEIGHT);
        }
        pen.setLineCap(StrokeLineCap.ROUND);
        for (double thickness : List.of(11.0, 6.0, 2.0)) {
            pen.setLineWidth(thickness);
            pen.setStroke(Color.web(thickness > 2 ? "#4fd6e822" : "#b9f4fc"));
            pen.strokeLine(0, -1, LENGTH, -1);
            pen.strokeLine(0, HEIGHT + 1, LENGTH, HEIGHT + 1);
        }
        pen.setStroke(CourtColours.faded(Color.WHITE, 0.22));
        pen.setLineDashes(8, 12);
        pen.strokeLine(LENGTH / 2, 11, LENGTH / 2, HEIGHT - 8);
    }

    @Override
    void drawPlay(TrackingPen brush, CourtState court) {
        double blend = court.blend();

        brush.use(view);
        for (Seat seat : Seat.values()) {
            if (decorations.sting(seat) > 0) {
                brush.rect(
                        seat.pick(0.0, LENGTH - 10),
                        0,
                        10,
                        HEIGHT,
                        CourtColours.faded(CourtColours.of(seat.other()), 0.6 * decorations.sting(seat)));
            }
        }
        brush.use(decorations.shaken(view));
        court.powerUps().ifPresent(working -> drawPowerUps(brush, working));
        for (int i = 0; i < court.balls().size(); i++) {
            drawBall(brush, court.balls().get(i), i, blend);
        }
        drawBat(brush, court.bat(Seat.ONE), blend);
        drawBat(brush, court.bat(Seat.TWO), blend);
        decorations.drawSparks(brush, this);
    }

    @Override
    public Point2D inCourt(double x, double y) {
        return view.inCourt(x, y);
    }

    @Override
    public double x(double x, double y, double z) {
        return x;
    }

    @Override
    public double y(double x, double y, double z) {
        return y;
    }

    @Override
    public double size(double x) {
        return 1;
    }

    private static void drawPowerUps(TrackingPen brush, PowerUps working) {
        working.pickups().forEach(pickup -> PickupPainter.draw(brush, pickup, working.ticksLeft(pickup)));
        for (Seat seat : Seat.BOTH) {
            if (working.hasWall(seat)) {
                double x = CourtColours.units(Field.line(seat)) - 9 * Field.forward(seat);
                brush.rect(x - 2, 0, 4, HEIGHT, PickupPainter.colour(PowerUp.WALL));
            }
        }
    }

    private void drawBat(TrackingPen brush, Bat bat, double blend) {
        double width = 2 * CourtColours.units(bat.half(Dim.X));
        double height = 2 * CourtColours.units(bat.half(Dim.Y));
        double x = bat.at(Dim.X, blend) - width / 2;
        double y = bat.at(Dim.Y, blend) - height / 2;
        double flash = decorations.flash(bat.seat());
        double halo = 3 + 4 * flash;
        brush.rounded(
                x - halo,
                y - halo,
                width + 2 * halo,
                height + 2 * halo,
                8 + 2 * halo,
                CourtColours.faded(CourtColours.of(bat.seat()), 0.22));
        brush.rounded(x, y, width, height, 8, CourtColours.of(bat.seat()).interpolate(Color.WHITE, flash));
    }

    private void drawBall(TrackingPen brush, Ball ball, int index, double blend) {
        double x = ball.at(Dim.X, blend);
        double y = ball.at(Dim.Y, blend);
        double radius = CourtColours.units(ball.half(Dim.X));
        if (ball.waiting() > 0) {
            drawServe(brush, ball, x, y);
        }
        decorations.drawTrail(brush, ball, index, this);
        brush.disc(x, y, radius + 3.5, CourtColours.faded(CourtColours.of(ball), 0.3));
        brush.disc(x, y, radius, Color.WHITE);
    }

    /** Dots show which way a ball is about to go, lighting up as its serve comes closer. */
    private void drawServe(TrackingPen brush, Ball ball, double x, double y) {
        double ready = 1 - (double) ball.waiting() / setup.tuning().serveTicks();
        for (int dot = 1; dot <= 3 && ready > -1; dot++) {
            double out = (6.0 + 13 * dot) / ball.speed();
            brush.disc(
                    x + ball.speed(Dim.X) * out,
                    y + ball.speed(Dim.Y) * out,
                    2.2,
                    CourtColours.faded(CourtColours.of(ball.toward()), ready * 3 > dot - 1 ? 1 : 0.3));
        }
    }
}
