package parlour.games.texty.parser;

import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Way;

/** What a command means. Only a {@link Play} can cost a turn. */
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

    /** A move named by the compass, which Adventure's map makes sense of. */
    record ByCompass(String point, Way way) implements Parsed {}

    /**
     * The command could not be acted on.
     *
     * @param key the message that says why
     * @param about words to fill it with. Anything typed is down to letters and digits, so holds no codes.
     * @param instead a command that does work here
     */
    record Puzzled(String key, String about, String instead) implements Parsed {}
}
