package parlour.audio;

import java.util.List;

/**
 * One instrument's line in a tune. A part shorter than the tune repeats.
 *
 * @param cents how far it is out of tune; two parts a little apart make a chorus
 * @param bars rows of {@link Notation}, each shared equally among its steps
 */
record Part(Timbre timbre, double level, double pan, double cents, List<String> bars) {
    /** Every bar of the text ends with {@code |}. */
    static Part of(Timbre timbre, double level, double pan, String text) {
        return new Part(timbre, level, pan, 0, List.of(text.strip().split("\\|")));
    }

    /** The same line on the other side and slightly sharp. */
    Part doubled() {
        return new Part(timbre, level, -pan, cents + 8, bars);
    }

    List<Note> bar(int number, int barFrames) {
        List<String> steps = Notation.steps(bars.get(number % bars.size()));
        List<Note> notes = Notation.notes(timbre, level, (double) barFrames / steps.size(), steps);
        notes.replaceAll(note -> note.detuned(cents));
        return notes;
    }
}
