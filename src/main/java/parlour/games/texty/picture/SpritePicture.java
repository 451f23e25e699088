package parlour.games.texty.picture;

import java.util.List;
import parlour.games.texty.engine.Sprite;

/** Stands a sprite in the middle of a picture. */
public final class SpritePicture {
    private static final int CHEQUER_DARK = 0x26252c;
    private static final int CHEQUER_LIGHT = 0x302f37;

    private SpritePicture() {}

    /** The first frame by itself, on a chequered ground that tells clear from black. */
    public static Grid alone(Sprite sprite) {
        List<String> rows = sprite.frames().get(0).glyphs();
        Grid grid = Grid.ofDots(
                rows.get(0).length(), rows.size(), (x, y) -> (x + y) % 2 == 0 ? CHEQUER_DARK : CHEQUER_LIGHT);
        draw(grid, rows.size() - 1, sprite, 0, Pose.IDLE);
        return grid;
    }

    static void draw(Grid grid, int feet, Sprite sprite, int beat, Pose pose) {
        Sprite.Frame frame =
                sprite.frames().get(Math.floorMod(beat, sprite.frames().size()));
        int rows = frame.glyphs().size();
        int width = frame.glyphs().get(0).length();
        int left = (grid.width() - width) / 2 + pose.shift();
        int standing = (int) Math.ceil(rows * (1 - pose.fallen()));
        for (int y = 0; y < standing; y++) {
            int row = y * rows / standing;
            for (int x = 0; x < width; x++) {
                int top = feet - standing + 1 + y;
                char glyph = frame.glyphs().get(row).charAt(x);
                char paper = frame.paper().get(row).charAt(x);
                int ink = colour(frame.ink().get(row).charAt(x), pose);
                if (paper != '.') {
                    grid.set(left + x, top, new Grid.Cell(glyph, ink, colour(paper, pose)));
                } else if (glyph != ' ') {
                    grid.put(left + x, top, glyph, ink);
                }
            }
        }
    }

    private static int colour(char digit, Pose pose) {
        int flashed = Colours.mix(Colours.console(Character.digit(digit, 16)), Colours.WHITE, pose.flash());
        return Colours.mix(flashed, Colours.BLACK, pose.fallen() * 0.7);
    }
}
