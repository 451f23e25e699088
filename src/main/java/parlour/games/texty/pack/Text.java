package parlour.games.texty.pack;

import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.core.Unprintable;

/** What a pack's text may hold. */
final class Text {
    private static final int LONGEST_EXCERPT = 40;

    private static final Pattern INVISIBLE = Pattern.compile("[\\uFEFF\\u200B\\u200E\\u200F\\u2060\\u00AD]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\x85]+");

    private Text() {}

    /** On one line, with single spaces, composed accents and none of the invisible marks that pasting brings along. */
    static String tidy(String text) {
        if (isPlain(text)) {
            return text;
        }
        String visible = INVISIBLE.matcher(text).replaceAll("");
        return Normalizer.normalize(SPACES.matcher(visible).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    /** Tidy, but with its line breaks. */
    static String prose(String text) {
        return isPlain(text)
                ? text
                : text.lines().map(Text::tidy).collect(Collectors.joining("\n")).strip();
    }

    static boolean asks(String text) {
        return text.matches(".*[?？؟]\\p{P}?");
    }

    static boolean endsSentence(String text) {
        return text.matches(".*[.?!…。？！؟।]\\p{P}?");
    }

    static boolean isActive(String text) {
        return Unprintable.CHARACTER.matcher(text).find();
    }

    static String harmless(String text) {
        return Unprintable.CHARACTER.matcher(text).replaceAll("�");
    }

    /** Short enough to quote in a fault. */
    static String excerpt(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_EXCERPT
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_EXCERPT)) + "…";
    }

    /** Nearly every cell is ASCII with single spaces, and the editor reads them all again at each keystroke. */
    private static boolean isPlain(String text) {
        char before = ' ';
        for (int at = 0; at < text.length(); at++) {
            char each = text.charAt(at);
            if (each < ' ' || each > '~' || (each == ' ' && before == ' ')) {
                return false;
            }
            before = each;
        }
        return text.isEmpty() || before != ' ';
    }
}
