package parlour.games.texty.picture;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import parlour.games.texty.text.Line;
import parlour.games.texty.text.Span;

/** Breaks lines between words, keeping their colours. */
public final class Wrap {
    private record Letter(int glyph, int colour) {}

    private Wrap() {}

    /** At least one row. Only a word longer than a row is split. */
    public static List<Line> rows(Line line, int width) {
        List<Letter> letters = new ArrayList<>();
        for (Span span : line.spans()) {
            // Composed, so that an accent shares its letter's cell.
            Normalizer.normalize(span.text(), Normalizer.Form.NFC)
                    .codePoints()
                    .forEach(glyph -> letters.add(new Letter(glyph, span.colour())));
        }
        List<Line> rows = new ArrayList<>();
        int from = 0;
        do {
            int to = end(letters, from, width);
            rows.add(join(letters.subList(from, to)));
            from = to;
            while (from < letters.size() && letters.get(from).glyph() == ' ') {
                from++;
            }
        } while (from < letters.size());
        return rows;
    }

    private static int end(List<Letter> letters, int from, int width) {
        if (letters.size() - from <= width) {
            return letters.size();
        }
        for (int at = from + width; at > from; at--) {
            if (letters.get(at).glyph() == ' ') {
                return at;
            }
        }
        return from + width;
    }

    private static Line join(List<Letter> letters) {
        List<Span> spans = new ArrayList<>();
        StringBuilder run = new StringBuilder();
        for (int i = 0; i < letters.size(); i++) {
            Letter letter = letters.get(i);
            run.appendCodePoint(letter.glyph());
            if (i + 1 == letters.size() || letters.get(i + 1).colour() != letter.colour()) {
                spans.add(new Span(letter.colour(), run.toString()));
                run.setLength(0);
            }
        }
        return new Line(spans);
    }
}
