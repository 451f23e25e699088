package parlour.games.texty.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.games.texty.engine.Sprite;

/**
 * A sprite as it is painted.
 *
 * @param notes the lines above the first frame in its file
 * @param frames all of one size
 * @param faultyText the file, if it has faults. The frames are then what could be made of it, and it is saved as it was
 *     until they are changed.
 */
public record Artwork(List<String> notes, List<Cel> frames, Optional<String> faultyText) {
    public static final int MOST_FRAMES = 16;

    public Artwork {
        notes = List.copyOf(notes);
        frames = List.copyOf(frames);
    }

    public static Artwork blank(int width, int height) {
        return of(Cel.blank(width, height));
    }

    public static Artwork of(Cel only) {
        return new Artwork(List.of(), List.of(only), Optional.empty());
    }

    public Artwork withFrames(List<Cel> changed) {
        return new Artwork(notes, changed, Optional.empty());
    }

    public int width() {
        return frames.get(0).width();
    }

    public int height() {
        return frames.get(0).height();
    }

    /** As the game will draw it. */
    public Sprite sprite() {
        return new Sprite(frames.stream()
                .map(cel -> Sketch.of(cel).toFrame(width(), height()))
                .toList());
    }

    static Artwork read(TextFile file) {
        Faults faults = new Faults();
        SpriteReader reader = new SpriteReader(file, faults);
        List<Sketch> sketches = reader.sketches().isEmpty() ? List.of(Sketch.blank()) : reader.sketches();
        int width = Math.max(1, Math.min(Sprite.WIDEST, reader.width()));
        int height = Math.max(1, Math.min(Sprite.TALLEST, reader.height()));
        return new Artwork(
                reader.notes(),
                sketches.stream()
                        .limit(MOST_FRAMES)
                        .map(sketch -> sketch.toCel(width, height))
                        .toList(),
                faults.count() == 0 ? Optional.empty() : Optional.of(file.text()));
    }

    String text() {
        return faultyText.orElseGet(() -> {
            List<String> lines = new ArrayList<>(notes);
            for (Cel cel : frames) {
                Sketch sketch = Sketch.of(cel);
                if (!lines.isEmpty()) {
                    lines.add("");
                }
                lines.add("[frame]");
                lines.addAll(sketch.pixels());
                if (!sketch.glyphs().stream().allMatch(String::isBlank)) {
                    lines.add("[glyphs]");
                    sketch.glyphs().forEach(row -> lines.add(SpriteReader.escaped(row.stripTrailing())));
                    lines.add("[ink]");
                    lines.addAll(sketch.ink());
                }
            }
            return String.join("\n", lines) + "\n";
        });
    }
}
