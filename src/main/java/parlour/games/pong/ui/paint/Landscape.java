package parlour.games.pong.ui.paint;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.RadialGradient;
import javafx.scene.paint.Stop;
import parlour.core.Rng;

/** Paints the backgrounds, from a few shared strokes. Places are shares of the width and height. */
final class Landscape {
    private final GraphicsContext pen;
    private final double width;
    private final double height;
    private final Rng rng = new Rng(1972);

    Landscape(GraphicsContext pen, double width, double height) {
        this.pen = pen;
        this.width = width;
        this.height = height;
    }

    void neonHorizon() {
        double horizon = 0.62;
        sky(horizon, "#080418", "#1b0a3c", "#5d1366");
        stars(90, 0.45);
        glow(0.5, horizon, 0.55, "#ff3d9a66");
        stripedSun(horizon * height, 0.27 * height);
        ridge(horizon, 0.16, "#14082e", true);
        pen.setFill(fade("#1c0838", "#06030f"));
        pen.fillRect(0, horizon * height, width, height);
        pen.setStroke(Color.web("#e23cc8", 0.55));
        pen.setLineWidth(height / 540);
        for (double depth = 1; depth < 22; depth += 0.6 + depth / 9) {
            double y = (horizon + (1 - horizon) / depth) * height;
            pen.strokeLine(0, y, width, y);
        }
        for (int lane = -36; lane <= 36; lane++) {
            pen.strokeLine(width / 2 + lane * height / 26, horizon * height, width / 2 + lane * height / 3.2, height);
        }
        pen.setFill(fade("#ff5fb8aa", "#ff5fb800"));
        pen.fillRect(0, horizon * height, width, 0.05 * height);
    }

    void deepSpace() {
        sky(1, "#03040e", "#070c22", "#04050f");
        glow(0.22, 0.3, 0.7, "#3a3fd04d");
        glow(0.55, 0.62, 0.55, "#a12f9a38");
        glow(0.85, 0.2, 0.5, "#1596b838");
        stars(420, 1);
        double radius = 0.42 * height;
        glow(0.88, 1.08, 0.52, "#59c8ffaa");
        pen.setFill(new RadialGradient(
                0, 0, 0.25, 0.1, 0.6, true, CycleMethod.NO_CYCLE, stops("#2f7fae", "#10284d", "#050a18")));
        pen.fillOval(0.88 * width - radius, 1.08 * height - radius, 2 * radius, 2 * radius);
    }

    void aurora() {
        sky(1, "#020812", "#06202c", "#0a3338");
        stars(200, 0.8);
        curtain(0.50, 0.0, "#39f0a0");
        curtain(0.36, 2.2, "#7a6bff");
        ridge(0.86, 0.24, "#0a1f2b", false);
        ridge(1.0, 0.22, "#040d14", false);
    }

    void sky(double down, String... colours) {
        pen.setFill(fade(colours));
        pen.fillRect(0, 0, width, Math.ceil(down * height));
    }

    /** Faint and small, so that none is taken for a ball. */
    private void stars(int count, double down) {
        for (int i = 0; i < count; i++) {
            double size = (0.8 + 1.3 * chance() * chance()) * height / 600;
            pen.setFill(Color.color(0.85, 0.9, 1, 0.25 + 0.6 * chance()));
            pen.fillOval(chance() * width, chance() * down * height, size, size);
        }
    }

    private void glow(double x, double y, double size, String colour) {
        double radius = size * height;
        pen.setFill(new RadialGradient(
                0, 0, 0.5, 0.5, 0.5, true, CycleMethod.NO_CYCLE, stops(colour, colour.substring(0, 7) + "00")));
        pen.fillOval(x * width - radius, y * height - radius, 2 * radius, 2 * radius);
    }

    private void stripedSun(double horizon, double radius) {
        double centre = horizon - 0.45 * radius;
        pen.setFill(new LinearGradient(
                0, centre - radius, 0, horizon, false, CycleMethod.NO_CYCLE, stops("#ffc15e", "#f2607e", "#b52aa6")));
        double y = centre - 0.45 * radius;
        slice(centre, radius, centre - radius, y);
        for (int band = 1; y < horizon; band++) {
            y += band * radius / 90;
            slice(centre, radius, y, y + radius / 9);
            y += radius / 9;
        }
    }

    /** The part of the sun between two heights. A clip would be simpler, but leaves JavaFX holding three screens of pixels. */
    private void slice(double centre, double radius, double top, double bottom) {
        double from = Math.toDegrees(Math.asin(Math.max(-1, Math.min(1, (centre - top) / radius))));
        double to = Math.toDegrees(Math.asin(Math.max(-1, Math.min(1, (centre - bottom) / radius))));
        pen.beginPath();
        pen.arc(width / 2, centre, radius, radius, from, to - from);
        pen.arc(width / 2, centre, radius, radius, 180 - to, to - from);
        pen.closePath();
        pen.fill();
    }

    /** Mountains standing on a line; with {@code valley} they part in the middle. */
    private void ridge(double foot, double tallest, String colour, boolean valley) {
        pen.beginPath();
        pen.moveTo(0, height);
        int peaks = 26;
        for (int i = 0; i <= peaks; i++) {
            double x = (double) i / peaks;
            double rise = (i % 2 == 0 ? 0.55 + 0.45 * chance() : 0.2 + 0.35 * chance())
                    * (valley ? Math.max(0, Math.abs(2 * x - 1) - 0.2) * 1.3 : 1);
            pen.lineTo(x * width, (foot - rise * tallest) * height);
        }
        pen.lineTo(width, height);
        pen.setFill(Color.web(colour));
        pen.fill();
    }

    private void curtain(double hem, double phase, String colour) {
        pen.setFill(fade(colour + "00", colour + "22", colour + "77", colour + "00"));
        for (int x = 0; x < width; x += 2) {
            double along = x / height;
            double foot = hem + 0.09 * Math.sin(along * 3.1 + phase) + 0.03 * Math.sin(along * 8.3 + 2 * phase);
            double length = 0.3 + 0.06 * Math.sin(along * 21 + phase) + 0.02 * Math.sin(along * 67);
            pen.fillRect(x, (foot - length) * height, 2, length * height);
        }
    }

    private double chance() {
        return rng.below(10_000) / 10_000.0;
    }

    private static LinearGradient fade(String... colours) {
        return new LinearGradient(0, 0, 0, 1, true, CycleMethod.NO_CYCLE, stops(colours));
    }

    private static List<Stop> stops(String... colours) {
        return IntStream.range(0, colours.length)
                .mapToObj(i -> new Stop((double) i / (colours.length - 1), Color.web(colours[i])))
                .toList();
    }
}
