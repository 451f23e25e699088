package parlour.match;

import java.util.ArrayList;
import java.util.List;

/** A sequence of encoded inputs, with repeats folded into runs. Its text is one {@code times input} a line. */
public record Recording(List<Run> runs) {
    /** One input, played several times over. */
    public record Run(int times, String input) {
        public Run {
            if (times < 1 || input.indexOf('\n') >= 0) {
                throw new IllegalArgumentException("Not a run of inputs: " + times + " " + input);
            }
        }
    }

    public Recording {
        runs = List.copyOf(runs);
    }

    /** Reverses {@link #text}, throwing {@link IllegalArgumentException} for anything else. */
    public static Recording parse(String text) {
        List<Run> runs = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int space = text.indexOf(' ', start);
            int end = text.indexOf('\n', start);
            if (space < 0 || end < space) {
                throw new IllegalArgumentException("Line " + (runs.size() + 1) + " is not a run of inputs");
            }
            runs.add(new Run(Integer.parseInt(text, start, space, 10), text.substring(space + 1, end)));
            start = end + 1;
        }
        return new Recording(runs);
    }

    public String text() {
        StringBuilder text = new StringBuilder();
        runs.forEach(
                run -> text.append(run.times()).append(' ').append(run.input()).append('\n'));
        return text.toString();
    }

    public long steps() {
        return runs.stream().mapToLong(Run::times).sum();
    }
}
