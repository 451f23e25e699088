package parlour.games.texty.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import parlour.games.texty.engine.Sprite;

/**
 * A frame as its author drew it, in rows of any length.
 *
 * @param pixels two rows for each row of cells
 * @param glyphs characters laid over the pixels
 * @param ink those characters' colours
 */
record Sketch(List<String> pixels, List<String> glyphs, List<String> ink) {
    private static final char CLEAR = Cel.CLEAR;
    private static final char GREY = '7';

    static Sketch blank() {
        return new Sketch(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    static Sketch of(Cel cel) {
        Sketch sketch = blank();
        for (int y = 0; y < cel.height(); y++) {
            List<Cel.Cell> row = cel.cells().subList(y * cel.width(), (y + 1) * cel.width());
            sketch.pixels.add(spell(row, Cel.Cell::upper));
            sketch.pixels.add(spell(row, Cel.Cell::lower));
            sketch.glyphs.add(spell(row, Cel.Cell::glyph));
            sketch.ink.add(spell(row, Cel.Cell::ink));
        }
        return sketch;
    }

    /** Whatever is no colour or glyph is left out. */
    Cel toCel(int width, int height) {
        return Cel.of(
                width,
                height,
                (x, y) -> new Cel.Cell(
                        colour(pixels, x, 2 * y),
                        colour(pixels, x, 2 * y + 1),
                        Cel.canHold(at(glyphs, x, y)) ? at(glyphs, x, y) : ' ',
                        colour(ink, x, y)));
    }

    int width() {
        return Stream.concat(pixels.stream(), glyphs.stream())
                .mapToInt(String::length)
                .max()
                .orElse(0);
    }

    int height() {
        return Math.max((pixels.size() + 1) / 2, glyphs.size());
    }

    Sprite.Frame toFrame(int width, int height) {
        List<String> shapes = new ArrayList<>();
        List<String> inks = new ArrayList<>();
        List<String> papers = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            StringBuilder glyphRow = new StringBuilder();
            StringBuilder inkRow = new StringBuilder();
            StringBuilder paperRow = new StringBuilder();
            for (int x = 0; x < width; x++) {
                Cell cell = cell(x, y);
                glyphRow.append(cell.glyph());
                inkRow.append(cell.ink());
                paperRow.append(cell.paper());
            }
            shapes.add(glyphRow.toString());
            inks.add(inkRow.toString());
            papers.add(paperRow.toString());
        }
        return new Sprite.Frame(shapes, inks, papers);
    }

    private Cell cell(int x, int y) {
        char upper = colour(pixels, x, 2 * y);
        char lower = colour(pixels, x, 2 * y + 1);
        char glyph = at(glyphs, x, y);
        if (glyph != ' ') {
            char colour = colour(ink, x, y);
            return new Cell(glyph, colour == CLEAR ? GREY : colour, upper);
        }
        if (upper == CLEAR) {
            return lower == CLEAR ? new Cell(' ', GREY, CLEAR) : new Cell('▄', lower, CLEAR);
        }
        return new Cell(upper == lower ? '█' : '▀', upper, lower);
    }

    private static char colour(List<String> rows, int x, int y) {
        char colour = Character.toLowerCase(at(rows, x, y));
        return "0123456789abcdef".indexOf(colour) < 0 ? CLEAR : colour;
    }

    private static String spell(List<Cel.Cell> row, Function<Cel.Cell, Character> part) {
        StringBuilder text = new StringBuilder();
        row.forEach(cell -> text.append(part.apply(cell)));
        return text.toString();
    }

    private static char at(List<String> rows, int x, int y) {
        return y < rows.size() && x < rows.get(y).length() ? rows.get(y).charAt(x) : ' ';
    }

    private record Cell(char glyph, char ink, char paper) {}
}
