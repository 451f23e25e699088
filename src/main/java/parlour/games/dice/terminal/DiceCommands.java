package parlour.games.dice.terminal;

import java.util.Optional;
import parlour.terminal.GameCommands;
import parlour.terminal.SetupOptions;
import parlour.terminal.Terminal;
import picocli.CommandLine;

/** What Dice adds to the command line. */
public final class DiceCommands implements GameCommands {
    @Override
    public Optional<Object> command(Terminal terminal) {
        return Optional.of(
                new CommandLine(new DiceCommand(terminal)).addSubcommand(new OddsCommand(terminal.console())));
    }

    @Override
    public SetupOptions options() {
        return new DiceOptions();
    }
}
