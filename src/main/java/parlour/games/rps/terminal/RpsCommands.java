package parlour.games.rps.terminal;

import java.util.Optional;
import parlour.terminal.GameCommands;
import parlour.terminal.SetupOptions;
import parlour.terminal.Terminal;
import picocli.CommandLine;

/** What Scissor Stone Cloth adds to the command line. */
public final class RpsCommands implements GameCommands {
    @Override
    public Optional<Object> command(Terminal terminal) {
        return Optional.of(new CommandLine(new RpsCommand(terminal)).addSubcommand(new BotCommand(terminal.console())));
    }

    @Override
    public SetupOptions options() {
        return new RpsWindowOptions();
    }
}
