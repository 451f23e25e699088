package parlour.games.texty.terminal;

import parlour.games.texty.simulation.Solver;
import parlour.terminal.Console;
import parlour.terminal.SeedOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code parlour texty solve}. */
@Command(name = "solve", description = "Print commands, one a line, that win a maze when fed to 'parlour texty'.")
final class SolveCommand implements Runnable {
    private final Console console;

    @Mixin
    private final TextyOptions options;

    @Mixin
    private final SeedOption seed = new SeedOption();

    SolveCommand(Console console) {
        this.console = console;
        options = new TextyOptions(() -> console);
    }

    @Override
    public void run() {
        console.say(Solver.commands(options.plan(seed.value()).setup(), seed.value())
                .toArray(String[]::new));
    }
}
