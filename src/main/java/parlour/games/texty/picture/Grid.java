package parlour.games.texty.picture;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;

/** A rectangle of character cells. Whatever is drawn outside it is cut off. */
public final class Grid {
    /** A code point in one colour on another. */
    public record Cell(int glyph, int ink, int paper) {
        public static final Cell BLANK = new Cell(' ', Colours.GREY, Colours.BLACK);

        /** The colour that shows behind something drawn over this cell. */
        int backdrop() {
            return glyph == '▀' ? Colours.mix(ink, paper, 0.5) : paper;
        }
    }

    private final int width;
    private final int height;
    private final Cell[] cells;

    public Grid(int width, int height) {
        this.width = width;
        this.height = height;
        cells = new Cell[width * height];
        Arrays.fill(cells, Cell.BLANK);
    }

    /** A picture of square dots, two to a cell. */
    static Grid ofDots(int width, int height, IntBinaryOperator colourAt) {
        Grid grid = new Grid(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                grid.set(x, y, new Cell('▀', colourAt.applyAsInt(x, 2 * y), colourAt.applyAsInt(x, 2 * y + 1)));
            }
        }
        return grid;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Cell at(int x, int y) {
        return holds(x, y) ? cells[y * width + x] : Cell.BLANK;
    }

    public void set(int x, int y, Cell cell) {
        if (holds(x, y)) {
            cells[y * width + x] = cell;
        }
    }

    /** Draws a glyph over what is there. */
    public void put(int x, int y, int glyph, int ink) {
        set(x, y, new Cell(glyph, ink, at(x, y).backdrop()));
    }

    /** Returns the column after the text. */
    public int write(int x, int y, String text, int ink) {
        int column = x;
        for (int glyph : text.codePoints().toArray()) {
            put(column++, y, glyph, ink);
        }
        return column;
    }

    public void write(int x, int y, List<Line> lines) {
        for (int row = 0; row < lines.size(); row++) {
            int column = x;
            for (Span span : lines.get(row).spans()) {
                column = write(column, y + row, span.text(), Colours.text(span.colour()));
            }
        }
    }

    public void centre(int y, String text, int ink) {
        write((width - text.codePointCount(0, text.length())) / 2, y, text, ink);
    }

    /** A gauge that is empty only at nothing. */
    public void gauge(int x, int y, int length, int value, int most, int ink) {
        int filled = (int) Math.ceil((double) length * value / most);
        for (int i = 0; i < length; i++) {
            set(x + i, y, i < filled ? new Cell('█', ink, Colours.BLACK) : new Cell('░', Colours.DIM, Colours.BLACK));
        }
    }

    public void paste(int left, int top, Grid other) {
        for (int y = 0; y < other.height; y++) {
            for (int x = 0; x < other.width; x++) {
                set(left + x, top + y, other.at(x, y));
            }
        }
    }

    /** A copy with every colour moved some of the way to one. */
    public Grid tinted(int colour, double share) {
        Grid copy = new Grid(width, height);
        Arrays.setAll(
                copy.cells,
                i -> new Cell(
                        cells[i].glyph(),
                        Colours.mix(cells[i].ink(), colour, share),
                        Colours.mix(cells[i].paper(), colour, share)));
        return copy;
    }

    /** The glyphs alone, a string for each row. */
    public List<String> plain() {
        return IntStream.range(0, height)
                .mapToObj(y -> new String(
                                IntStream.range(0, width)
                                        .map(x -> at(x, y).glyph())
                                        .toArray(),
                                0,
                                width)
                        .stripTrailing())
                .toList();
    }

    private boolean holds(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }
}
