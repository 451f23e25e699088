package parlour.terminal;

import java.util.Optional;

/** What a game adds to the command line. */
public interface GameCommands {
    /** A picocli command for {@code parlour GAME}, unless the game has nothing to offer without a window. */
    Optional<Object> command(Terminal terminal);

    /** The options of {@code parlour open GAME}. */
    SetupOptions options();
}
