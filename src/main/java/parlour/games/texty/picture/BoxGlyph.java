package parlour.games.texty.picture;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The four lines that leave the middle of a box-drawing glyph, each with its weight. */
public record BoxGlyph(Weight up, Weight right, Weight down, Weight left) {
    /** How a line is drawn. */
    public enum Weight {
        NONE,
        LIGHT,
        HEAVY,
        DOUBLE
    }

    private static final Map<Integer, BoxGlyph> BY_GLYPH = new HashMap<>();
    private static final Map<BoxGlyph, Integer> GLYPHS = new HashMap<>();

    static {
        // Unicode's names spell out each glyph's arms, as in "DOWN HEAVY AND LEFT UP LIGHT".
        for (int glyph = '─'; glyph <= '╿'; glyph++) {
            String name = Character.getName(glyph);
            if (!name.contains("DASH") && !name.contains("DIAGONAL")) {
                BoxGlyph arms = new BoxGlyph(
                        weight(name, "UP", "VERTICAL"),
                        weight(name, "RIGHT", "HORIZONTAL"),
                        weight(name, "DOWN", "VERTICAL"),
                        weight(name, "LEFT", "HORIZONTAL"));
                BY_GLYPH.put(glyph, arms);
                GLYPHS.putIfAbsent(arms, glyph);
            }
        }
    }

    public static Optional<BoxGlyph> of(int glyph) {
        return Optional.ofNullable(BY_GLYPH.get(glyph));
    }

    int glyph() {
        return GLYPHS.getOrDefault(this, (int) ' ');
    }

    private static Weight weight(String name, String side, String axis) {
        Weight weight = Weight.LIGHT;
        for (String part : name.split(" AND ", -1)) {
            if (part.contains("HEAVY")) {
                weight = Weight.HEAVY;
            } else if (part.contains("DOUBLE")) {
                weight = Weight.DOUBLE;
            } else if (part.contains("LIGHT") || part.contains("SINGLE")) {
                weight = Weight.LIGHT;
            }
            if (part.contains(side) || part.contains(axis)) {
                return weight;
            }
        }
        return Weight.NONE;
    }
}
