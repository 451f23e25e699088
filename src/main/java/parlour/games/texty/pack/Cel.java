package parlour.games.texty.pack;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import parlour.games.texty.engine.Sprite;

/** One frame of a sprite as it is painted: character cells, row by row, each two square pixels tall. */
public record Cel(int width, int height, List<Cell> cells) {
    /** The colour of a pixel where the room shows through. The others are {@code 0} to {@code f}. */
    public static final char CLEAR = '.';

    /**
     * Two pixels, and perhaps a glyph, which hides the lower pixel and stands on the colour of the upper.
     *
     * @param glyph a space for none
     * @param ink the glyph's colour
     */
    public record Cell(char upper, char lower, char glyph, char ink) {
        public static final Cell EMPTY = new Cell(CLEAR, CLEAR, ' ', CLEAR);

        public Cell {
            if (glyph == ' ') {
                ink = CLEAR;
            } else {
                ink = ink == CLEAR ? '7' : ink;
                lower = upper;
            }
        }
    }

    public Cel {
        cells = List.copyOf(cells);
        if (width < 1
                || width > Sprite.WIDEST
                || height < 1
                || height > Sprite.TALLEST
                || cells.size() != width * height) {
            throw new IllegalArgumentException("Not a frame's size: " + width + " by " + height);
        }
    }

    public static Cel of(int width, int height, BiFunction<Integer, Integer, Cell> cellAt) {
        return new Cel(
                width,
                height,
                IntStream.range(0, width * height)
                        .mapToObj(index -> cellAt.apply(index % width, index / width))
                        .toList());
    }

    public static Cel blank(int width, int height) {
        return of(width, height, (x, y) -> Cell.EMPTY);
    }

    /** Whether a sprite may hold this character. */
    public static boolean canHold(char glyph) {
        return !SpriteReader.NOT_A_GLYPH.matcher(String.valueOf(glyph)).find();
    }

    /** Empty outside the frame. */
    public Cell at(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height ? cells.get(y * width + x) : Cell.EMPTY;
    }
}
