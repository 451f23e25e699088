package parlour.games.texty.terminal;

import java.util.Optional;
import parlour.terminal.Console;
import parlour.terminal.GameCommands;
import parlour.terminal.SetupOptions;
import parlour.terminal.Terminal;
import picocli.CommandLine;

/** What Texty adds to the command line. */
public final class TextyCommands implements GameCommands {
    @Override
    public Optional<Object> command(Terminal terminal) {
        return Optional.of(new CommandLine(new TextyCommand(terminal))
                .addSubcommand(new SolveCommand(terminal.console()))
                .addSubcommand(new CheckCommand(terminal.console()))
                .addSubcommand(new ReportCommand(terminal)));
    }

    @Override
    public SetupOptions options() {
        return new TextyOptions(Console::standard);
    }
}
