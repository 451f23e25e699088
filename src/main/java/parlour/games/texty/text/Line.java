package parlour.games.texty.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One line of a message, before any wrapping. */
public record Line(List<Span> spans) {
    /**
     * {@code _N_} switches colour. A line feed breaks the line, and so does {@code -n} unless it is part of a word, as
     * in "twenty-nine" or "rock-n-roll".
     */
    private static final Pattern CODE =
            Pattern.compile("_(1[0-5]|[0-9])_|\n|-n(?!\\p{Ll})(?!(?<=\\p{L}-n)['’]?-(?!n(?!\\p{Ll}))\\p{L})");

    /** Invisible, and tidied out of every pack. */
    private static final String NO_CODE = "\u2060";

    public Line {
        spans = List.copyOf(spans);
    }

    /** Text exactly as it is, such as what the player typed. */
    public static Line literal(int colour, String text) {
        return new Line(List.of(new Span(colour, text)));
    }

    /** Text that stays as it is in a message with codes. */
    public static String escape(String text) {
        return text.replace("_", NO_CODE + "_" + NO_CODE).replace("-", "-" + NO_CODE);
    }

    /** Reads the colour codes in a message, which starts in {@code colour}. */
    public static List<Line> parse(int colour, String coded) {
        List<Line> lines = new ArrayList<>();
        List<Span> spans = new ArrayList<>();
        Matcher code = CODE.matcher(coded);
        int current = colour;
        int from = 0;
        for (; code.find(); from = code.end()) {
            spans.add(new Span(current, coded.substring(from, code.start()).replace(NO_CODE, "")));
            if (code.group(1) == null) {
                lines.add(new Line(spans));
                spans.clear();
            } else {
                current = Integer.parseInt(code.group(1));
            }
        }
        spans.add(new Span(current, coded.substring(from).replace(NO_CODE, "")));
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
