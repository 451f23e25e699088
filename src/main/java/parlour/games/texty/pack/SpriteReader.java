package parlour.games.texty.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.games.texty.engine.Sprite;

/** Reads a sprite file: any notes, then for each frame {@code [frame]} and perhaps {@code [glyphs]} and {@code [ink]}. */
final class SpriteReader {
    private static final Pattern HEADING = Pattern.compile("\\s*\\[\\s*(frame|glyphs|ink)[\\s0-9]*]");
    private static final Pattern NOT_A_COLOUR = Pattern.compile("[^0-9a-fA-F. ]");

    /** What is one cell wide in the game's font and in any terminal: ASCII, Latin-1, box drawing and blocks. */
    static final Pattern NOT_A_GLYPH = Pattern.compile("[^ -~¡-¬®-ÿ─-▟]");

    private final String file;
    private final Faults faults;
    private final List<Sketch> sketches = new ArrayList<>();

    private final List<String> notes;

    /** Notes every fault. */
    SpriteReader(TextFile text, Faults faults) {
        this.file = text.name();
        this.faults = faults;
        List<String> lines = text.text()
                .replace('\u00A0', ' ')
                .lines()
                .map(String::stripTrailing)
                .toList();
        notes = rowsFrom(lines, 0);
        sketch(lines);
        if (width() == 0) {
            faults.add(file, 0, "sprite.empty");
        } else if (sketches.size() > Artwork.MOST_FRAMES) {
            faults.add(file, 0, "sprite.frames", Artwork.MOST_FRAMES, sketches.size());
        }
    }

    /** Empty, with the faults noted, if anything is wrong. */
    static Optional<Sprite> read(TextFile file, Faults faults) {
        SpriteReader reader = new SpriteReader(file, faults);
        return faults.anyIn(file.name())
                ? Optional.empty()
                : Optional.of(new Sprite(reader.sketches.stream()
                        .map(sketch -> sketch.toFrame(reader.width(), reader.height()))
                        .toList()));
    }

    /** A row of glyphs that would pass for a heading is written after a backslash. */
    static String escaped(String row) {
        return heading(row.replaceFirst("^\\\\+", "")).isPresent() ? "\\" + row : row;
    }

    List<String> notes() {
        return notes;
    }

    List<Sketch> sketches() {
        return sketches;
    }

    int width() {
        return sketches.stream().mapToInt(Sketch::width).max().orElse(0);
    }

    int height() {
        return sketches.stream().mapToInt(Sketch::height).max().orElse(0);
    }

    private static String unescaped(String row) {
        return row.startsWith("\\") && !escaped(row).equals(row) ? row.substring(1) : row;
    }

    private void sketch(List<String> lines) {
        for (int at = 0; at < lines.size(); at++) {
            Optional<String> heading = heading(lines.get(at));
            if (heading.isPresent()) {
                section(
                        heading.get(),
                        at + 1,
                        rowsFrom(lines, at + 1).stream()
                                .map(SpriteReader::unescaped)
                                .toList());
            }
        }
    }

    private static Optional<String> heading(String line) {
        Matcher heading = HEADING.matcher(line.toLowerCase(Locale.ROOT));
        return heading.matches() ? Optional.of(heading.group(1)) : Optional.empty();
    }

    /** Up to the next heading, without the blank lines before it. */
    private static List<String> rowsFrom(List<String> lines, int start) {
        int end = start;
        while (end < lines.size() && heading(lines.get(end)).isEmpty()) {
            end++;
        }
        while (end > start && lines.get(end - 1).isEmpty()) {
            end--;
        }
        return lines.subList(start, end);
    }

    private void section(String heading, int line, List<String> rows) {
        boolean pixels = heading.equals("frame");
        boolean glyphs = heading.equals("glyphs");
        if (pixels) {
            sketches.add(Sketch.blank());
        } else if (sketches.isEmpty()) {
            faults.add(file, line, "sprite.order", heading);
            return;
        }
        Sketch sketch = sketches.get(sketches.size() - 1);
        List<String> layer = pixels ? sketch.pixels() : glyphs ? sketch.glyphs() : sketch.ink();
        if (!layer.isEmpty()) {
            faults.add(file, line, "sprite.order", heading);
        }
        layer.addAll(rows);
        int tallest = pixels ? 2 * Sprite.TALLEST : Sprite.TALLEST;
        if (rows.size() > tallest) {
            faults.add(file, line, "sprite.tall", heading, tallest, rows.size());
        }
        for (int index = 0; index < rows.size(); index++) {
            check(rows.get(index), line + 1 + index, glyphs);
        }
    }

    private void check(String row, int line, boolean glyphs) {
        Matcher stray = (glyphs ? NOT_A_GLYPH : NOT_A_COLOUR).matcher(row);
        if (stray.find()) {
            faults.add(file, line, glyphs ? "sprite.glyph" : "sprite.colour", stray.group(), stray.start() + 1);
        }
        if (row.length() > Sprite.WIDEST) {
            faults.add(file, line, "sprite.wide", Sprite.WIDEST, row.length());
        }
    }
}
