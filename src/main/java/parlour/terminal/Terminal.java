package parlour.terminal;

import parlour.history.History;
import parlour.match.Matches;

/** What a command may use. The data folder is opened only when a command asks for something in it. */
public interface Terminal {
    Console console();

    /** Stores each round before anyone hears of it. */
    Matches matches();

    History history();
}
