package parlour.match;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A sequence of encoded inputs, with repeats folded into runs. Its text is one {@code times input} a line, and it is
 * held as that text, because hours of Pong would take five times the memory as objects.
 */
public final class Recording {
    private final String text;
    private final long steps;

    /** One step's inputs, played several times over. */
    public record Run(int times, String input) {
        public Run {
            if (times < 1 || input.indexOf('\n') >= 0) {
                throw new IllegalArgumentException("Not a run of inputs: " + times + " " + input);
            }
        }

        /** Reverses {@link #line}, throwing {@link IllegalArgumentException} for anything else. */
        public static Run parse(String line) {
            int space = line.indexOf(' ');
            if (space < 0) {
                throw new IllegalArgumentException("Not a run of inputs: " + line);
            }
            return new Run(Integer.parseInt(line, 0, space, 10), line.substring(space + 1));
        }

        public String line() {
            return times + " " + input;
        }
    }

    public Recording(List<Run> runs) {
        this(runs.stream().map(run -> run.line() + "\n").collect(Collectors.joining()));
    }

    private Recording(String text) {
        this.text = text;
        steps = stream().mapToLong(Run::times).sum();
    }

    /** Reverses {@link #text}, throwing {@link IllegalArgumentException} for anything else. */
    public static Recording parse(String text) {
        if (!text.isEmpty() && !text.endsWith("\n")) {
            throw new IllegalArgumentException("The last run of inputs is cut short");
        }
        return new Recording(text);
    }

    public String text() {
        return text;
    }

    public long steps() {
        return steps;
    }

    /** Builds the list anew at each call. */
    public List<Run> runs() {
        return stream().toList();
    }

    public Stream<Run> stream() {
        return Stream.iterate(0, start -> start < text.length(), start -> text.indexOf('\n', start) + 1)
                .map(start -> Run.parse(text.substring(start, text.indexOf('\n', start))));
    }

    /** The same inputs, with the runs that saving cut in two joined again. */
    public Recording folded() {
        StringBuilder folded = new StringBuilder(text.length());
        Consumer<Run> append = run -> folded.append(run.line()).append('\n');
        stream()
                .reduce((run, next) -> {
                    if (run.input().equals(next.input())) {
                        return new Run(Math.addExact(run.times(), next.times()), run.input());
                    }
                    append.accept(run);
                    return next;
                })
                .ifPresent(append);
        return new Recording(folded.toString());
    }

    /** Whether these inputs are the other's, perhaps with more after them. */
    boolean startsWith(Recording other) {
        Iterator<Run> own = folded().stream().iterator();
        for (Iterator<Run> others = other.folded().stream().iterator(); others.hasNext(); ) {
            Run theirs = others.next();
            if (!own.hasNext()) {
                return false;
            }
            Run ours = own.next();
            boolean covers = others.hasNext() ? ours.times() == theirs.times() : ours.times() >= theirs.times();
            if (!covers || !ours.input().equals(theirs.input())) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Recording recording && text.equals(recording.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
