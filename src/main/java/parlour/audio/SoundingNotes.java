package parlour.audio;

import java.util.ArrayList;
import java.util.List;

/** The notes that are sounding or about to. */
final class SoundingNotes {
    /** Bounds the work in a block. Past it the oldest note goes, unnoticed among so many. */
    private static final int MOST = 256;

    private final List<SoundingNote> voices = new ArrayList<>();

    void start(Note note, double pan) {
        if (voices.size() == MOST) {
            voices.remove(0);
        }
        voices.add(new SoundingNote(note, pan));
    }

    /** Replaces the block's samples with the next ones. */
    void render(Block block) {
        block.clear();
        for (SoundingNote voice : voices) {
            voice.addTo(block);
        }
        voices.removeIf(SoundingNote::finished);
    }

    boolean isEmpty() {
        return voices.isEmpty();
    }

    void clear() {
        voices.clear();
    }
}
