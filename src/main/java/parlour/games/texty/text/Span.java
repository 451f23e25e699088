package parlour.games.texty.text;

import java.util.regex.Pattern;

/**
 * A run of text in one of the sixteen console colours. It holds no codes and no control characters.
 */
public record Span(int colour, String text) {
    public static final int GREY = 7;

    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    public Span {
        text = CONTROL.matcher(text).replaceAll(" ");
    }
}
