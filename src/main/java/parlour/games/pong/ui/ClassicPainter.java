package parlour.games.pong.ui;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Bat;
import parlour.games.pong.engine.PongEngine;

/** Draws the classic screen: 640 by 480, white on black, with the scores below the court. */
final class ClassicPainter {
    static final double WIDTH = 640;
    static final double HEIGHT = 480;

    private static final Font SCORE = Font.font("Lato Black", 26);

    void paint(GraphicsContext pen, PongEngine engine, double blend) {
        pen.setFill(Color.BLACK);
        pen.fillRect(0, 0, WIDTH, HEIGHT);
        pen.setFill(Color.WHITE);
        pen.fillRect(0, 430, WIDTH, 1);
        pen.setFont(SCORE);
        pen.setTextAlign(TextAlignment.CENTER);
        pen.fillText("A - " + engine.score().one(), 160, 465);
        pen.fillText("B - " + engine.score().two(), 480, 465);
        for (Seat seat : Seat.values()) {
            Bat bat = engine.bat(seat);
            pen.fillRect(bat.x(blend) - 1, bat.y(blend) - 20, 2, 40);
        }
        for (Ball ball : engine.balls()) {
            pen.fillOval(ball.x(blend) - 3, ball.y(blend) - 3, 6, 6);
        }
    }
}
