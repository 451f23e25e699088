package parlour.games.texty.parser;

import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Move;

/** What a line means. Only a {@link Play} can cost a turn. */
public sealed interface Parsed {
    /** A move to try. */
    record Play(Move move) implements Parsed {}

    /** A question that changes nothing. */
    enum Query implements Parsed {
        LOOK,
        INVENTORY,
        MAP,
        HELP,
        HINT,
        QUIT
    }

    /** A closer look at an item. */
    record Examine(Item item) implements Parsed {}

    /**
     * The line could not be acted on.
     *
     * @param key the message that says why
     * @param about words to fill it with, such as a suggestion. Anything typed is down to letters and digits, so holds no codes.
     */
    record Puzzled(String key, String about) implements Parsed {}
}
