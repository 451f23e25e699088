package parlour.games.pong.terminal;

import java.util.Optional;
import parlour.terminal.GameCommands;
import parlour.terminal.SetupOptions;
import parlour.terminal.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** What Pong adds to the command line. */
public final class PongCommands implements GameCommands {
    @Override
    public Optional<Object> command(Terminal terminal) {
        CommandSpec pong = CommandSpec.create().name("pong");
        pong.usageMessage()
                .description("Pong without a window. To play, use 'parlour open pong'.")
                .synopsisSubcommandLabel("COMMAND");
        return Optional.of(new CommandLine(pong).addSubcommand(new SimulateCommand(terminal.console())));
    }

    @Override
    public SetupOptions options() {
        return new PongOptions();
    }
}
