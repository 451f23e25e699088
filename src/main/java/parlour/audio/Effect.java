package parlour.audio;

import java.util.ArrayList;
import java.util.List;

/** A short sound, as a list of notes. Declaring one synthesises nothing. */
public final class Effect {
    private final List<Note> notes;

    private Effect(List<Note> notes) {
        this.notes = List.copyOf(notes);
    }

    /**
     * A row of equal steps, such as {@code "C5 . E5+G5 -"}: a note, a rest, and a chord held for two steps.
     *
     * @param level the level of each note, where 1 is full scale
     */
    public static Effect of(Timbre timbre, double level, int stepMillis, String steps) {
        return new Effect(Notation.notes(timbre, level, Block.frames(stepMillis), Notation.steps(steps)));
    }

    /** This effect with another that starts at the same moment. */
    public Effect with(Effect other) {
        return with(0, other);
    }

    /** This effect with another that starts some time after this one does. */
    public Effect with(int afterMillis, Effect other) {
        List<Note> both = new ArrayList<>(notes);
        for (Note note : other.notes) {
            both.add(note.later(Block.frames(afterMillis)));
        }
        return new Effect(both);
    }

    List<Note> notes() {
        return notes;
    }
}
