package parlour.games.pong.ui.paint;

import javafx.scene.paint.Color;
import parlour.core.Seat;
import parlour.games.pong.engine.Ball;
import parlour.games.pong.engine.Field;

/** The court's colours. A canvas cannot read CSS, so the players' are repeated here from the dark palette. */
final class CourtColours {
    private static final Color ONE = Color.web("#74b6ff");
    private static final Color TWO = Color.web("#ffa452");

    private CourtColours() {}

    static Color of(Seat seat) {
        return seat.pick(ONE, TWO);
    }

    /** A ball carries the colour of whoever last hit it. */
    static Color of(Ball ball) {
        return ball.hits() == 0 ? Color.WHITE : of(ball.toward().other());
    }

    static Color faded(Color colour, double opacity) {
        return Color.color(colour.getRed(), colour.getGreen(), colour.getBlue(), opacity);
    }

    static double units(int thousandths) {
        return (double) thousandths / Field.UNIT;
    }
}
