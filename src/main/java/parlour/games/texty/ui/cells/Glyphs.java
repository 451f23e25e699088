package parlour.games.texty.ui.cells;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import parlour.games.texty.picture.BoxGlyph;

/** Draws box and block glyphs as rectangles, since a font's own leave gaps between cells at most sizes. */
final class Glyphs {
    /** From U+2596 on: 1 is the upper left quarter, 2 upper right, 4 lower left and 8 lower right. */
    private static final List<Integer> QUARTERS = List.of(4, 8, 1, 13, 9, 7, 11, 2, 6, 14);

    private final GraphicsContext pen;
    private final int width;
    private final int height;
    private final int stroke;

    Glyphs(GraphicsContext pen, int width, int height) {
        this.pen = pen;
        this.width = width;
        this.height = height;
        stroke = Math.max(1, width / 6);
    }

    /** Draws in the pen's fill, in a cell whose corner is at the origin. */
    void draw(int glyph) {
        if (glyph >= '▀' && glyph <= '▟') {
            block(glyph);
        } else if (glyph != ' ') {
            BoxGlyph.of(glyph)
                    .ifPresentOrElse(
                            this::box, () -> pen.fillText(Character.toString(glyph), width / 2.0, height / 2.0, width));
        }
    }

    private void block(int glyph) {
        if (glyph >= '▖') {
            for (int i = 0; i < 4; i++) {
                if ((QUARTERS.get(glyph - '▖') & (1 << i)) != 0) {
                    eighths(i % 2 * 4, i / 2 * 4, i % 2 * 4 + 4, i / 2 * 4 + 4);
                }
            }
            return;
        }
        switch (glyph) {
            case '▀' -> eighths(0, 0, 8, 4);
            case '▐' -> eighths(4, 0, 8, 8);
            case '▔' -> eighths(0, 0, 8, 1);
            case '▕' -> eighths(7, 0, 8, 8);
            case '░', '▒', '▓' -> {
                pen.setGlobalAlpha((glyph - '░' + 1) / 4.0);
                eighths(0, 0, 8, 8);
                pen.setGlobalAlpha(1);
            }
            default -> eighths(0, Math.max(0, '█' - glyph), 8 - Math.max(0, glyph - '█'), 8);
        }
    }

    private void eighths(int left, int top, int right, int bottom) {
        fill(width * left / 8, height * top / 8, width * right / 8, height * bottom / 8);
    }

    private void box(BoxGlyph arms) {
        arm(false, false, arms.left(), arms.up(), arms.down());
        arm(false, true, arms.right(), arms.up(), arms.down());
        arm(true, false, arms.up(), arms.left(), arms.right());
        arm(true, true, arms.down(), arms.left(), arms.right());
    }

    /** An arm runs from its edge to the middle, where it meets those that cross it, {@code near} and {@code far}. */
    private void arm(
            boolean upright, boolean after, BoxGlyph.Weight weight, BoxGlyph.Weight near, BoxGlyph.Weight far) {
        int crossing = Math.max(spread(near), spread(far));
        if (weight == BoxGlyph.Weight.DOUBLE) {
            line(upright, after, -stroke, 0, near == BoxGlyph.Weight.DOUBLE ? -stroke : crossing);
            line(upright, after, stroke, 0, far == BoxGlyph.Weight.DOUBLE ? -stroke : crossing);
        } else if (weight != BoxGlyph.Weight.NONE) {
            boolean stopsShort = near == BoxGlyph.Weight.DOUBLE && far == BoxGlyph.Weight.DOUBLE;
            line(upright, after, 0, spread(weight), stopsShort ? -stroke : crossing);
        }
    }

    /** How far a line reaches on either side of a light one. */
    private int spread(BoxGlyph.Weight weight) {
        return switch (weight) {
            case NONE, LIGHT -> 0;
            case HEAVY -> (stroke + 1) / 2;
            case DOUBLE -> stroke;
        };
    }

    private void line(boolean upright, boolean after, int offset, int spread, int overshoot) {
        int length = upright ? height : width;
        int middle = (length - stroke) / 2;
        int from = after ? middle - overshoot : 0;
        int to = after ? length : middle + stroke + overshoot;
        int side = ((upright ? width : height) - stroke) / 2 + offset;
        if (upright) {
            fill(side - spread, from, side + stroke + spread, to);
        } else {
            fill(from, side - spread, to, side + stroke + spread);
        }
    }

    private void fill(int left, int top, int right, int bottom) {
        pen.fillRect(left, top, right - left, bottom - top);
    }
}
