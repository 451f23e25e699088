package parlour.app;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import parlour.core.Engine;
import parlour.core.Game;
import parlour.storage.DataFolder;
import parlour.terminal.MatchOptions;
import parlour.terminal.SetupOptions;
import parlour.words.Words;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

/** {@code parlour open GAME}, for one game. */
@Command(description = "Open the window straight into a match.")
final class OpenCommand<S, I, E extends Engine<I>> implements Runnable {
    private final Game<S, I, E> game;
    private final SetupOptions<S> options;
    private final Supplier<DataFolder> folder;

    @Mixin
    private final MatchOptions start = new MatchOptions();

    private OpenCommand(Game<S, I, E> game, SetupOptions<S> options, Supplier<DataFolder> folder) {
        this.game = game;
        this.options = options;
        this.folder = folder;
    }

    /** {@code open}, with a subcommand for each game. */
    static CommandLine forGames(List<Listing<?, ?, ?>> games, Supplier<DataFolder> folder) {
        CommandSpec open = CommandSpec.create().name("open");
        open.usageMessage()
                .description("Open the window straight into a match.")
                .synopsisSubcommandLabel("GAME")
                .commandListHeading("Games:%n");
        games.forEach(listing -> open.addSubcommand(listing.game().id(), forGame(listing, folder)));
        return new CommandLine(open);
    }

    @Override
    public void run() {
        if (start.resume()) {
            WindowLauncher.open(folder.get(), shell -> shell.room(game).lobby().resumeLatest());
            return;
        }
        // Read before the window opens, so that a bad option is a line in the terminal.
        long seed = start.seed();
        S setup = options.setup(seed);
        WindowLauncher.open(folder.get(), shell -> shell.room(game).lobby().start(setup, seed));
    }

    private static <S, I, E extends Engine<I>> CommandLine forGame(
            Listing<S, I, E> listing, Supplier<DataFolder> folder) {
        SetupOptions<S> options = listing.commands().options();
        CommandLine line =
                new CommandLine(new OpenCommand<>(listing.game(), options, folder)).addMixin("setup", options);
        line.getCommandSpec()
                .usageMessage()
                .description("Open a match of "
                        + Words.of(listing.game(), Locale.ROOT).say("title") + ".");
        return line;
    }
}
