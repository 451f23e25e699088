package parlour.games.texty.editor;

import parlour.games.texty.pack.Cel;

/** A square pixel of a sprite. There are two rows of them for each row of cells. */
public record Dot(int x, int y) {
    /** The nearest one within a frame. */
    public Dot within(Cel cel) {
        return new Dot(Math.max(0, Math.min(cel.width() - 1, x)), Math.max(0, Math.min(2 * cel.height() - 1, y)));
    }
}
