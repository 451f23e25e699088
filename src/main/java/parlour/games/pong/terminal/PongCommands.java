package parlour.games.pong.terminal;

import java.util.Optional;
import parlour.games.pong.engine.PongSetup;
import parlour.terminal.GameCommands;
import parlour.terminal.SetupOptions;
import parlour.terminal.Terminal;

/** What Pong adds to the command line. */
public final class PongCommands implements GameCommands<PongSetup> {
    @Override
    public Optional<Object> command(Terminal terminal) {
        return Optional.empty();
    }

    @Override
    public SetupOptions<PongSetup> options() {
        return new PongOptions();
    }
}
