package parlour.games.texty.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One line of a message, before any wrapping. */
public record Line(List<Span> spans) {
    /** {@code _N_} switches colour. A line feed breaks the line, and so does {@code -n} unless a lower-case letter follows, as in "twenty-nine". */
    private static final Pattern CODE = Pattern.compile("_(1[0-5]|[0-9])_|\n|-n(?!\\p{Ll})");

    public Line {
        spans = List.copyOf(spans);
    }

    /** Text exactly as it is, such as what the player typed. */
    public static Line literal(int colour, String text) {
        return new Line(List.of(new Span(colour, text)));
    }

    /** Reads the colour codes in a message, which starts in {@code colour}. */
    public static List<Line> parse(int colour, String coded) {
        List<Line> lines = new ArrayList<>();
        List<Span> spans = new ArrayList<>();
        Matcher code = CODE.matcher(coded);
        int current = colour;
        int from = 0;
        for (; code.find(); from = code.end()) {
            spans.add(new Span(current, coded.substring(from, code.start())));
            if (code.group(1) == null) {
                lines.add(new Line(spans));
                spans.clear();
            } else {
                current = Integer.parseInt(code.group(1));
            }
        }
        spans.add(new Span(current, coded.substring(from)));
        lines.add(new Line(spans));
        return lines;
    }

    /** The same message, with a line feed for each {@code -n} that breaks a line. */
    public static String withPlainBreaks(String coded) {
        return CODE.matcher(coded).replaceAll(code -> code.group(1) == null ? "\n" : code.group());
    }

    public String plain() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }
}
