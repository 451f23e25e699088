package parlour.games.texty.pack;

import java.util.regex.Pattern;

/** What stands between cells, the likeliest first. */
enum Separator {
    TAB('\t'),
    SEMICOLON(';'),
    COMMA(','),
    BAR('|');

    final char mark;

    Separator(char mark) {
        this.mark = mark;
    }

    /** In prose a comma has a space after it, or stands between digits, and never follows a question mark. */
    boolean dividesCellsIn(String text) {
        return isPunctuation()
                ? Pattern.compile("(\\D%1$s\\S|%1$s[^\\d\\s\"]|[?!]%1$s)".formatted(mark))
                        .matcher(text)
                        .find()
                : text.indexOf(mark) >= 0;
    }

    /** Whether sentences have it too, so that a cell that holds it must be quoted. */
    boolean isPunctuation() {
        return this == SEMICOLON || this == COMMA;
    }
}
