package parlour.games.texty.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import parlour.games.texty.picture.Colours;
import parlour.games.texty.picture.Grid;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;

/** Colours as a terminal's escape sequences, among the 256 that nearly every terminal has. */
final class Ansi {
    private static final String RESET = "\033[0m";
    private static final List<Integer> LEVELS = List.of(0, 95, 135, 175, 215, 255);
    private static final int FIRST_GREY = 232;

    private Ansi() {}

    /** Grey is left as the terminal's own ink, and the rest follow its theme, so a light background works too. */
    static String text(Line line) {
        return line.spans().stream()
                .map(span -> ink(span.colour()) + span.text() + RESET)
                .collect(Collectors.joining());
    }

    static List<String> picture(Grid grid) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            StringBuilder row = new StringBuilder();
            String current = "";
            for (int x = 0; x < grid.width(); x++) {
                Grid.Cell cell = grid.at(x, y);
                String wanted = "\033[38;5;" + nearest(cell.ink()) + ";48;5;" + nearest(cell.paper()) + "m";
                row.append(wanted.equals(current) ? "" : wanted).appendCodePoint(cell.glyph());
                current = wanted;
            }
            rows.add(row + RESET);
        }
        return rows;
    }

    private static String ink(int console) {
        // The console counts blue, green, red from the lowest bit, and the terminal the other way.
        int hue = ((console & 1) << 2) | (console & 2) | ((console & 4) >> 2);
        return switch (console) {
            case 0, Span.GREY -> "";
            case 15 -> "\033[1m";
            default -> "\033[" + ((console < 8 ? 30 : 90) + hue) + "m";
        };
    }

    private static int nearest(int rgb) {
        int red = level(Colours.red(rgb));
        int green = level(Colours.green(rgb));
        int blue = level(Colours.blue(rgb));
        int step =
                Math.max(0, Math.min(23, ((Colours.red(rgb) + Colours.green(rgb) + Colours.blue(rgb)) / 3 - 3) / 10));
        int grey = 8 + 10 * step;
        return distance(rgb, grey, grey, grey) < distance(rgb, LEVELS.get(red), LEVELS.get(green), LEVELS.get(blue))
                ? FIRST_GREY + step
                : 16 + 36 * red + 6 * green + blue;
    }

    private static int level(int channel) {
        return channel < 48 ? 0 : Math.max(1, (channel - 35) / 40);
    }

    private static int distance(int rgb, int red, int green, int blue) {
        return Math.abs(Colours.red(rgb) - red)
                + Math.abs(Colours.green(rgb) - green)
                + Math.abs(Colours.blue(rgb) - blue);
    }
}
