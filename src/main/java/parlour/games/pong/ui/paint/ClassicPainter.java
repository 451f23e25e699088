package parlour.games.pong.ui.paint;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.Dim;

/** The classic screen: 640 by 480, white on black, with the scores below the court. */
final class ClassicPainter implements Painter {

    private static final Font SCORE = Font.font("Lato Black", 26);

    private Viewport view = Viewport.NONE;

    @Override
    public CourtLayout layOut(GraphicsContext pen, double width, double height, int density) {
        double strip = 32 * Painter.labelScale(height);
        view = Viewport.fitting(640, 480, new Rectangle2D(0, strip, width, Math.max(1, height - 2 * strip)));
        return CourtLayout.around(null, view.x(0), view.y(0), view.x(640), view.y(480));
    }

    @Override
    public void paint(GraphicsContext pen, CourtState court) {
        double blend = court.blend();

        pen.save();
        view.enter(pen);
        pen.setFill(Color.BLACK);
        pen.fillRect(0, 0, 641, 481);
        pen.setFill(Color.WHITE);
        pen.fillRect(0, 430, 640, 1);
        pen.setFont(SCORE);
        pen.setTextAlign(TextAlignment.CENTER);
        pen.fillText("A - " + court.score().one(), 160, 465);
        pen.fillText("B - " + court.score().two(), 480, 465);
        for (Seat seat : Seat.values()) {
            Bat bat = court.bat(seat);
            pen.fillRect(bat.at(Dim.X, blend) - 1, bat.at(Dim.Y, blend) - 20, 2, 40);
        }
        for (Ball ball : court.balls()) {
            pen.fillOval(ball.at(Dim.X, blend) - 3, ball.at(Dim.Y, blend) - 3, 6, 6);
        }
        pen.restore();
    }

    @Override
    public Point2D inCourt(double x, double y) {
        return view.inCourt(x, y);
    }
}
