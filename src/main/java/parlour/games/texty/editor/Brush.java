package parlour.games.texty.editor;

import parlour.games.texty.pack.Cel;

/**
 * What the tools put down: single pixels in the ink, or whole cells with a glyph in the ink on the paper.
 *
 * @param glyph or {@link #PIXELS}
 * @param ink a colour as a {@link Cel} spells it, like the paper
 */
public record Brush(char glyph, char ink, char paper) {
    public static final char PIXELS = ' ';

    public Brush withGlyph(char other) {
        return new Brush(other, ink, paper);
    }

    public Brush withInk(char other) {
        return new Brush(glyph, other, paper);
    }

    public Brush withPaper(char other) {
        return new Brush(glyph, ink, other);
    }

    /** How many pixels tall its mark is. */
    public int height() {
        return glyph == PIXELS ? 1 : 2;
    }

    /** One of the same size that leaves nothing but the paper. */
    public Brush background() {
        return new Brush(glyph, Cel.CLEAR, paper);
    }

    public Brush eraser() {
        return new Brush(glyph, Cel.CLEAR, Cel.CLEAR);
    }

    /** The brush that would make what is at a dot. Its ink is clear if nothing is there. */
    public Brush picking(Cel cel, Dot dot) {
        Cel.Cell cell = cel.at(dot.x(), dot.y() / 2);
        return cell.glyph() == PIXELS
                ? new Brush(PIXELS, dot.y() % 2 == 0 ? cell.upper() : cell.lower(), paper)
                : new Brush(cell.glyph(), cell.ink(), cell.upper());
    }

    Cel.Cell on(Cel.Cell cell, boolean upper, boolean lower) {
        if (glyph != PIXELS) {
            return new Cel.Cell(paper, paper, ink == Cel.CLEAR ? PIXELS : glyph, ink);
        }
        char colour = ink == Cel.CLEAR ? paper : ink;
        return new Cel.Cell(upper ? colour : cell.upper(), lower ? colour : cell.lower(), PIXELS, Cel.CLEAR);
    }
}
