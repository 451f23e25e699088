package parlour.games.pong.ui.paint;

import java.util.Arrays;
import javafx.scene.paint.Color;
import parlour.games.pong.engine.Pickup;
import parlour.games.pong.engine.PowerUp;

/** Draws a power-up as a coloured disc with a sign that says what it does. Units are the court's. */
final class PickupPainter {
    private static final Color SIGN = Color.web("#120d1c");
    private static final double RADIUS = CourtColours.units(Pickup.RADIUS);
    private static final double FADING_TICKS = 150;

    private PickupPainter() {}

    static Color colour(PowerUp powerUp) {
        return Color.web(
                switch (powerUp) {
                    case LONG_BAT -> "#6fe38b";
                    case SHORT_BAT -> "#ff7d8c";
                    case SPLIT -> "#ffffff";
                    case CURVE -> "#c9a2ff";
                    case FAST -> "#ffd84d";
                    case WALL -> "#5fe0f0";
                });
    }

    static void draw(TrackingPen brush, Pickup pickup, long ticksLeft) {
        double x = CourtColours.units(pickup.x());
        double y = CourtColours.units(pickup.y());
        brush.disc(
                x,
                y,
                RADIUS - 2,
                CourtColours.faded(colour(pickup.powerUp()), Math.min(1, 0.25 + ticksLeft / FADING_TICKS)));
        switch (pickup.powerUp()) {
            case LONG_BAT -> {
                brush.rect(x - 2.5, y - 8, 5, 16, SIGN);
                shape(brush, x, y, 0, -16, 7, -8, -7, -8);
                shape(brush, x, y, 0, 16, 7, 8, -7, 8);
            }
            case SHORT_BAT -> {
                shape(brush, x, y, 0, -2, 8, -12, -8, -12);
                shape(brush, x, y, 0, 2, 8, 12, -8, 12);
            }
            case SPLIT -> {
                brush.disc(x - 7, y, 5.5, SIGN);
                brush.disc(x + 7, y, 5.5, SIGN);
            }
            case CURVE ->
                shape(brush, x, y, -13, 9, -10, -2, -2, -8, 4, -9, 4, -14, 14, -6, 4, 2, 4, -3, -1, -2, -6, 2, -8, 9);
            case FAST -> shape(brush, x, y, 4, -15, -9, 3, -1, 3, -4, 15, 9, -3, 1, -3);
            case WALL -> {
                for (int brick = 0; brick < 7; brick++) {
                    boolean middle = brick >= 4;
                    brush.rect(
                            middle ? x - 14 + 10 * (brick - 4) : x - 9 + 10 * (brick % 2),
                            y - 3 + (middle ? 0 : brick < 2 ? -8 : 8),
                            8,
                            6,
                            SIGN);
                }
            }
        }
    }

    /** {@code corners} are pairs of offsets from the centre. */
    private static void shape(TrackingPen brush, double x, double y, double... corners) {
        double[] xs = new double[corners.length / 2];
        double[] ys = new double[corners.length / 2];
        Arrays.setAll(xs, i -> x + corners[2 * i]);
        Arrays.setAll(ys, i -> y + corners[2 * i + 1]);
        brush.polygon(xs, ys, SIGN);
    }
}
