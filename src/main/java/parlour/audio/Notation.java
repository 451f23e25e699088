package parlour.audio;

import java.util.ArrayList;
import java.util.List;

/** Reads a row of equal steps: a note ({@code F#4}), a chord ({@code A3+C4}), a hold ({@code -}) or a rest ({@code .}). */
final class Notation {
    private static final String SEMITONES = "C D EF G A B";
    private static final int CONCERT_A = 4 * 12 + 9;

    private Notation() {}

    static List<String> steps(String row) {
        List<String> steps = new ArrayList<>(List.of(row.strip().split(" ", -1)));
        steps.removeAll(List.of(""));
        return steps;
    }

    static List<Note> notes(Timbre timbre, double level, double stepFrames, List<String> steps) {
        List<Note> notes = new ArrayList<>();
        int step = 0;
        while (step < steps.size()) {
            int end = step + 1;
            while (end < steps.size() && steps.get(end).equals("-")) {
                end++;
            }
            if (!steps.get(step).equals(".")) {
                int start = (int) (step * stepFrames);
                for (String name : steps.get(step).split("\\+", -1)) {
                    notes.add(new Note(timbre, level, hertz(name), start, (int) (end * stepFrames) - start));
                }
            }
            step = end;
        }
        return notes;
    }

    static double hertz(String name) {
        int last = name.length() - 1;
        if (last < 1 || SEMITONES.indexOf(name.charAt(0)) < 0 || name.charAt(last) < '0' || name.charAt(last) > '8') {
            throw notANote(name);
        }
        int accidental = switch (name.substring(1, last)) {
            case "" -> 0;
            case "#" -> 1;
            case "b" -> -1;
            default -> throw notANote(name);
        };
        int semitone = 12 * (name.charAt(last) - '0') + SEMITONES.indexOf(name.charAt(0)) + accidental;
        return 440 * Math.pow(2, (semitone - CONCERT_A) / 12.0);
    }

    private static IllegalArgumentException notANote(String name) {
        return new IllegalArgumentException("Expected a note such as C4, F#5 or Bb3, not \"" + name + "\"");
    }
}
