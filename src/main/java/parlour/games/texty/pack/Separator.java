package parlour.games.texty.pack;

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

    /** Whether sentences have it too, so that a cell that holds it must be quoted. */
    boolean isPunctuation() {
        return this == SEMICOLON || this == COMMA;
    }
}
