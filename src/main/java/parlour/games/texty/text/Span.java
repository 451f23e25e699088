package parlour.games.texty.text;

import parlour.core.Unprintable;

/**
 * A run of text in one of the sixteen console colours. It holds no codes and no control characters.
 */
public record Span(int colour, String text) {
    public static final int GREY = 7;
    public static final int YELLOW = 14;

    public Span {
        text = Unprintable.CHARACTER.matcher(text).replaceAll(" ");
    }
}
