package parlour.games.texty.engine;

import java.util.List;
import java.util.regex.Pattern;

/** A picture in character cells. It idles through its frames, which are all one size. */
public record Sprite(List<Frame> frames) {
    public static final int WIDEST = 28;
    public static final int TALLEST = 13;

    /** The names of the two sprites that every pack has besides its monsters'. */
    public static final String RIDDLER = "riddler";

    public static final String LOCK = "lock";

    /**
     * Three grids of one size, a string for each row. A colour is a hexadecimal digit, 0 to f, of the console's sixteen.
     *
     * @param glyphs one {@code char} for each cell
     * @param ink each glyph's colour
     * @param paper the colour behind each glyph, or {@code .} where the room shows through
     */
    public record Frame(List<String> glyphs, List<String> ink, List<String> paper) {
        private static final Pattern GLYPHS = Pattern.compile("[^\\p{C}\\p{M}\\p{Zl}\\p{Zp}]+");
        private static final Pattern INK = Pattern.compile("[0-9a-f]+");
        private static final Pattern PAPER = Pattern.compile("[0-9a-f.]+");

        public Frame {
            glyphs = List.copyOf(glyphs);
            ink = List.copyOf(ink);
            paper = List.copyOf(paper);
            int width = glyphs.isEmpty() ? 0 : glyphs.get(0).length();
            if (width < 1
                    || width > WIDEST
                    || glyphs.size() > TALLEST
                    || !grid(glyphs, glyphs.size(), width, GLYPHS)
                    || !grid(ink, glyphs.size(), width, INK)
                    || !grid(paper, glyphs.size(), width, PAPER)) {
                throw new IllegalArgumentException(
                        "a frame needs “glyphs”, “ink” and “paper” of one size, within the limits");
            }
        }

        private static boolean grid(List<String> rows, int height, int width, Pattern cells) {
            return rows.size() == height
                    && rows.stream()
                            .allMatch(row ->
                                    row.length() == width && cells.matcher(row).matches());
        }
    }

    public Sprite {
        frames = List.copyOf(frames);
        if (frames.stream()
                        .map(frame -> List.of(
                                frame.glyphs().size(), frame.glyphs().get(0).length()))
                        .distinct()
                        .count()
                != 1) {
            throw new IllegalArgumentException("A sprite needs frames of one size");
        }
    }
}
