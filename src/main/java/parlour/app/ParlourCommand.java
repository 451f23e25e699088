package parlour.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.Game;
import parlour.daily.terminal.DailyCommand;
import parlour.match.StoreException;
import parlour.night.terminal.NightCommand;
import parlour.storage.folder.DataFolder;
import parlour.storage.folder.ErrorLog;
import parlour.storage.folder.PathNames;
import parlour.terminal.Console;
import parlour.terminal.HistoryCommand;
import parlour.terminal.MatchCommand;
import parlour.terminal.Terminal;
import parlour.words.Words;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;

/** The root of the command line, and the one place where a failure becomes a line of text and an exit code. */
@Command(
        name = "parlour",
        description = "A small collection of games. With no command, opens the window.",
        synopsisSubcommandLabel = "[COMMAND]")
public final class ParlourCommand implements Runnable {
    private static final String DATA_DIR = "--data-dir";
    private static final int BAD_DATA = 1;
    private static final int BAD_USAGE = 2;

    private final Console console;
    private @Nullable Path dataDir;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Print the version.")
    boolean version;

    private ParlourCommand(Console console) {
        this.console = console;
    }

    /** Runs one command line and returns its exit code. */
    public static int run(Console console, String... arguments) {
        // Java then finds nothing in the jar, its messages included.
        if (String.valueOf(ParlourCommand.class.getProtectionDomain().getCodeSource())
                .matches(".*!/.*\\.jar .*")) {
            console.err()
                    .println(
                            "Java cannot run Parlour from a folder whose name ends in \"!\". Rename the folder, or move Parlour.");
            console.err().flush();
            return BAD_DATA;
        }
        ParlourCommand root = new ParlourCommand(console);
        try (TerminalWiring terminal = new TerminalWiring(console, root::folder)) {
            // Building the parser takes a fifth of the window's start, and these lines need none.
            if (arguments.length == 0
                    || (arguments.length == 2 && arguments[0].equals(DATA_DIR) && !arguments[1].startsWith("-"))) {
                root.chooseFolder(arguments.length == 0 ? null : PathNames.of(arguments[1]));
                root.run();
                return 0;
            }
            int code = root.commandLine(terminal).execute(arguments);
            if (code != 0) {
                return code;
            }
            boolean saved = terminal.succeeded();
            return root.allPrinted() && saved ? 0 : BAD_DATA;
        } catch (RuntimeException | Error e) {
            return root.failed(e);
        } finally {
            console.out().flush();
        }
    }

    @Override
    public void run() {
        WindowLauncher.open(folder(), staysAtHome -> {});
    }

    @Option(
            names = DATA_DIR,
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description =
                    "Keep the history and settings in DIR (default: $PARLOUR_HOME, or the usual per-user folder).")
    void chooseFolder(@Nullable Path folder) {
        // Each subcommand first resets its inherited copy, which must not undo the root's.
        if (folder != null) {
            dataDir = folder;
        }
    }

    private boolean allPrinted() {
        Optional<IOException> failure = console.outputFailure();
        failure.ifPresent(cause -> console.complain(console.words().say("trouble.output", DataFolder.reason(cause))));
        return failure.isEmpty();
    }

    private DataFolder folder() {
        if (dataDir != null && dataDir.toString().isBlank()) {
            throw new BadInput("bad.folder");
        }
        return DataFolder.locate(dataDir);
    }

    private CommandLine commandLine(Terminal terminal) {
        CommandLine line = new CommandLine(this);
        line.getCommandSpec().versionProvider(() -> new String[] {"Parlour " + Version.read()});
        line.addSubcommand(OpenCommand.forGames(Games.ALL, this::folder));
        Games.ALL.forEach(installed -> installed.commands().command(terminal).ifPresent(line::addSubcommand));
        line.addSubcommand(new HistoryCommand(
                terminal, Games.CATALOGUE.games().stream().map(Game::id).toList()));
        line.addSubcommand(new MatchCommand(terminal, Games.CATALOGUE));
        line.addSubcommand(new NightCommand(console, Games.PRESETS));
        line.addSubcommand(new DailyCommand(terminal, Games.PRESETS));
        // A name such as @home is a name, not a file of arguments.
        return line.registerConverter(Path.class, PathNames::of)
                .setExpandAtFiles(false)
                // Or on Windows picocli takes a pipe for a terminal whenever TERM is set.
                .setColorScheme(Help.defaultColorScheme(console.colourful() ? Help.Ansi.AUTO : Help.Ansi.OFF))
                .setExecutionStrategy(this::execute)
                .setOut(console.out())
                .setErr(console.err())
                .setParameterExceptionHandler((fault, arguments) -> misused(fault))
                .setExecutionExceptionHandler((fault, command, parsed) -> failed(fault, command));
    }

    /** In {@code texty --seed 1 solve} the seed would be accepted, and then ignored. */
    private int execute(ParseResult parsed) {
        for (ParseResult level = parsed; level.hasSubcommand(); level = level.subcommand()) {
            for (OptionSpec option : level.matchedOptions()) {
                if (option.scopeType() != ScopeType.INHERIT && !option.versionHelp()) {
                    return failed(new BadInput(
                            "bad.beforeCommand",
                            option.longestName(),
                            level.subcommand().commandSpec().name()));
                }
            }
        }
        return new RunLast().execute(parsed);
    }

    private int misused(ParameterException fault) {
        if (fault.getCause() instanceof BadInput bad) {
            return refused(bad, console.words());
        }
        console.complain(UsageErrors.explain(fault));
        return BAD_USAGE;
    }

    /** A command that bears a game's id, or lies under one that does, refuses in that game's words. */
    private int failed(Throwable fault, CommandLine command) {
        List<String> path = List.of(command.getCommandSpec().qualifiedName().split(" ", -1));
        for (Game game : Games.CATALOGUE.games()) {
            if (fault instanceof BadInput bad && path.contains(game.id())) {
                return refused(bad, Words.of(game.id(), Locale.ROOT));
            }
        }
        return failed(fault);
    }

    private int refused(BadInput fault, Words words) {
        console.complain(words.say(fault));
        return BAD_USAGE;
    }

    private int failed(Throwable fault) {
        if (fault instanceof BadInput bad) {
            return refused(bad, console.words());
        }
        if (fault instanceof WindowLauncher.NoDisplay) {
            console.complain("Parlour cannot open its window: " + fault.getMessage() + ".");
            console.complain(
                    "These work in a terminal: parlour dice, parlour rps, parlour history. See 'parlour --help'.");
        } else if (StoreException.behind(fault).isPresent()) {
            console.complain(StoreException.explain(fault, console.words()));
        } else {
            return unexpected(fault);
        }
        return BAD_DATA;
    }

    private int unexpected(Throwable failure) {
        console.complain(new ErrorLog(DataFolder.locate(dataDir), Version.read())
                .write(failure)
                .map(log -> console.words().say("trouble.logged", log))
                .orElseGet(() -> StoreException.explain(failure, console.words())));
        return BAD_DATA;
    }
}
