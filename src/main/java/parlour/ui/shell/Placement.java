package parlour.ui.shell;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.geometry.Rectangle2D;

/** Where the window is when it is not maximised, and whether it is. */
record Placement(int x, int y, int width, int height, boolean maximised) {
    private static final Pattern STORED =
            Pattern.compile("(-?\\d{1,6}) (-?\\d{1,6}) (\\d{1,6}) (\\d{1,6})( maximised)?");

    static Optional<Placement> read(String text) {
        Matcher parts = STORED.matcher(text.strip());
        IntUnaryOperator number = group -> Integer.parseInt(parts.group(group));
        return parts.matches()
                ? Optional.of(new Placement(
                        number.applyAsInt(1),
                        number.applyAsInt(2),
                        number.applyAsInt(3),
                        number.applyAsInt(4),
                        parts.group(5) != null))
                : Optional.empty();
    }

    String text() {
        return x + " " + y + " " + width + " " + height + (maximised ? " maximised" : "");
    }

    Placement maximised(boolean now) {
        return new Placement(x, y, width, height, now);
    }

    Placement atLeast(double leastWidth, double leastHeight) {
        return new Placement(
                x,
                y,
                Math.max(width, (int) Math.ceil(leastWidth)),
                Math.max(height, (int) Math.ceil(leastHeight)),
                maximised);
    }

    /** Wholly on the screen that has most of it, or on the first if it is on none. */
    Placement within(List<Rectangle2D> screens) {
        Rectangle2D screen = screens.stream()
                .reduce((best, next) -> overlap(next) > overlap(best) ? next : best)
                .orElseThrow();
        int wide = (int) Math.min(width, screen.getWidth());
        int high = (int) Math.min(height, screen.getHeight());
        return new Placement(
                (int) Math.max(screen.getMinX(), Math.min(x, screen.getMaxX() - wide)),
                (int) Math.max(screen.getMinY(), Math.min(y, screen.getMaxY() - high)),
                wide,
                high,
                maximised);
    }

    private double overlap(Rectangle2D screen) {
        return Math.max(0, Math.min(x + width, screen.getMaxX()) - Math.max(x, screen.getMinX()))
                * Math.max(0, Math.min(y + height, screen.getMaxY()) - Math.max(y, screen.getMinY()));
    }
}
