package parlour.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletionException;
import parlour.core.Catalogue;
import parlour.core.Seat;
import parlour.history.Csv;
import parlour.history.MatchKey;
import parlour.history.MatchesCsv;
import parlour.history.Order;
import parlour.history.PlayedMatch;
import parlour.history.RoundFilter;
import parlour.history.Rows;
import parlour.match.Imported;
import parlour.match.MatchSummary;
import parlour.match.Standing;
import parlour.match.StoreException;
import parlour.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code parlour match}. Scripts read these lines, so they are fixed here and not translated. */
@Command(name = "match", description = "List matches, and exchange them as files.", synopsisSubcommandLabel = "COMMAND")
public final class MatchCommand {
    private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");

    private final Terminal terminal;
    private final Catalogue games;
    private final Console console;

    public MatchCommand(Terminal terminal, Catalogue games) {
        this.games = games;
        this.terminal = terminal;
        console = terminal.console();
    }

    @Command(name = "list", description = "Print every match as CSV, oldest first.")
    void list() {
        Rows<PlayedMatch> matches = terminal.history().matches(RoundFilter.ALL, new Order<>(MatchKey.WHEN, true));
        MatchesCsv csv = new MatchesCsv(Csv.writer(console.out()), ZoneId.systemDefault());
        matches.forEach(
                match -> csv.write(match, second(match.game(), match.player2())), () -> !console.outputClosed());
    }

    @Command(name = "export", description = "Write a match to a file.")
    void export(
            @Parameters(paramLabel = "ID", description = "The first column of 'match list'.") String id,
            @Parameters(paramLabel = "FILE", description = "The file to write or replace.") Path file) {
        if (isStandardOutput(file)) {
            console.out().print(terminal.matches().exportText(id.strip()).join());
        } else {
            terminal.matches().export(id.strip(), file).join();
        }
    }

    @Command(name = "import", description = "Add match files to the history.")
    int importFiles(@Parameters(arity = "1..*", paramLabel = "FILE", description = "Match files.") List<Path> files) {
        int exit = 0;
        for (Path file : files) {
            try {
                Imported match = terminal.matches().importFile(file).join();
                console.say((match.added() ? "Imported: " : "Already in the history: ") + match.game() + " match "
                        + match.matchId());
            } catch (CompletionException failure) {
                // One pupil's bad file holds up no other.
                StoreException refusal = StoreException.behind(failure)
                        .filter(fault -> !fault.stopsSaving())
                        .orElseThrow(() -> failure);
                console.complain(StoreException.explain(refusal, console.words()));
                exit = 1;
            }
        }
        return exit;
    }

    @Command(name = "verify", description = "Replay a match file and check it, storing nothing.")
    void verify(@Parameters(paramLabel = "FILE", description = "A match file.") Path file) {
        MatchSummary match = terminal.matches().verify(file).join();
        Standing standing = match.standing();
        console.say("OK: " + match.game() + " match " + match.id() + ", " + standing.rounds()
                + (standing.rounds() == 1 ? " round, " : " rounds, ")
                + match.lineup().name(Seat.ONE) + " " + standing.score().one() + ", "
                + second(match.game(), match.lineup().name(Seat.TWO)) + " "
                + standing.score().two());
    }

    /** Where one played alone, the game's own word for what they were up against. */
    private String second(String game, String name) {
        return name.isEmpty() && games.game(game).isPresent()
                ? Words.of(game, Locale.ROOT).say("player.none")
                : name;
    }

    /** Opening it a second time would write over what the shell puts before or after. */
    private static boolean isStandardOutput(Path file) {
        try {
            return Files.isSameFile(file, STANDARD_OUTPUT);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }
}
