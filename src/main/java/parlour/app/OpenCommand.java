package parlour.app;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import parlour.core.Game;
import parlour.core.MatchPlan;
import parlour.daily.ui.DailyActivity;
import parlour.night.ui.NightActivity;
import parlour.rivals.ui.RivalsActivity;
import parlour.storage.folder.DataFolder;
import parlour.terminal.MatchOptions;
import parlour.terminal.SetupOptions;
import parlour.words.Words;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

/** {@code parlour open GAME}, for one game. */
@Command(description = "Open the window straight into a match.")
final class OpenCommand implements Runnable {
    private final Game game;
    private final SetupOptions options;
    private final Supplier<DataFolder> folder;

    @Mixin
    private final MatchOptions start = new MatchOptions();

    private OpenCommand(Game game, SetupOptions options, Supplier<DataFolder> folder) {
        this.game = game;
        this.options = options;
        this.folder = folder;
    }

    /** {@code open}, with a subcommand for each game. */
    static CommandLine forGames(List<InstalledGame> games, Supplier<DataFolder> folder) {
        CommandSpec open = CommandSpec.create().name("open");
        open.usageMessage()
                .description("Open the window straight into a match, or at a place.")
                .synopsisSubcommandLabel("GAME|PLACE")
                .commandListHeading("Games and places:%n");
        games.forEach(installed -> open.addSubcommand(installed.game().id(), forGame(installed, folder)));
        Stream.of(NightActivity.ID, RivalsActivity.ID, DailyActivity.ID)
                .forEach(activity -> open.addSubcommand(activity, forActivity(activity, folder)));
        return new CommandLine(open);
    }

    @Override
    public void run() {
        if (start.resume()) {
            WindowLauncher.open(folder.get(), window -> window.freePlay().resumeLatest(game.id()));
            return;
        }
        // Read before the window opens, so that a bad option is a line in the terminal.
        MatchPlan<?, ?, ?> plan = start.plan(options);
        WindowLauncher.open(folder.get(), window -> {
            if (start.seedWasGiven()) {
                window.freePlay().start(plan);
            } else {
                window.freePlay().startFresh(plan);
            }
        });
    }

    private static CommandLine forGame(InstalledGame installed, Supplier<DataFolder> folder) {
        SetupOptions options = installed.commands().options();
        CommandLine line =
                new CommandLine(new OpenCommand(installed.game(), options, folder)).addMixin("setup", options);
        line.getCommandSpec()
                .usageMessage()
                .description("Open a match of "
                        + Words.of(installed.game().id(), Locale.ROOT).say("title") + ".");
        return line;
    }

    private static CommandSpec forActivity(String activity, Supplier<DataFolder> folder) {
        Runnable open = () ->
                WindowLauncher.open(folder.get(), window -> window.navigator().open(activity));
        CommandSpec command = CommandSpec.wrapWithoutInspection(open);
        command.usageMessage()
                .description("Open the window at " + Words.shared(Locale.ROOT).say("place." + activity) + ".");
        return command;
    }
}
