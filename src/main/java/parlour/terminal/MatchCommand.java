package parlour.terminal;

import java.nio.file.Path;
import java.time.ZoneId;
import parlour.match.Imported;
import parlour.match.MatchSummary;
import parlour.match.Standing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlour match}. Scripts read these lines, so they are fixed here and not translated. */
@Command(name = "match", description = "List matches, and exchange them as files.", synopsisSubcommandLabel = "COMMAND")
public final class MatchCommand {
    private final Terminal terminal;
    private final Console console;

    public MatchCommand(Terminal terminal) {
        this.terminal = terminal;
        console = terminal.console();
    }

    @Command(name = "list", description = "Print every match as CSV, oldest first.")
    void list() {
        MatchesCsv csv = new MatchesCsv(console.out(), ZoneId.systemDefault());
        terminal.matches().list(csv::write).join();
    }

    @Command(name = "export", description = "Write a match to a file.")
    void export(
            @Parameters(paramLabel = "ID", description = "The first column of 'match list'.") String id,
            @Parameters(paramLabel = "FILE", description = "The file to write or replace.") Path file) {
        terminal.matches().export(id.strip(), file).join();
    }

    @Command(name = "import", description = "Add a match file to the history.")
    void importFile(@Parameters(paramLabel = "FILE", description = "A match file.") Path file) {
        Imported match = terminal.matches().importFile(file).join();
        console.say((match.added() ? "Imported: " : "Already in the history: ") + match.game() + " match "
                + match.matchId());
    }

    @Command(name = "verify", description = "Replay a match file and check it, storing nothing.")
    void verify(@Parameters(paramLabel = "FILE", description = "A match file.") Path file) {
        MatchSummary match = terminal.matches().verify(file).join();
        Standing standing = match.standing();
        console.say("OK: " + match.game() + " match " + match.id() + ", " + standing.rounds()
                + (standing.rounds() == 1 ? " round, " : " rounds, ")
                + match.lineup().one().name() + " " + standing.score().one() + ", "
                + match.lineup().two().name() + " " + standing.score().two());
    }
}
