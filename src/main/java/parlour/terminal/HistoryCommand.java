package parlour.terminal;

import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.history.Csv;
import parlour.history.PlayedRound;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;
import parlour.history.RoundsCsv;
import parlour.history.Rows;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code parlour history}. */
@Command(name = "history", description = "Print every round as CSV, oldest first.")
public final class HistoryCommand implements Runnable {

    private final Terminal terminal;
    private final List<String> games;

    @Option(names = "--game", paramLabel = "GAME", description = "Only this game's rounds.")
    private @Nullable String game;

    public HistoryCommand(Terminal terminal, List<String> games) {
        this.terminal = terminal;
        this.games = List.copyOf(games);
    }

    @Override
    public void run() {
        RoundFilter filter =
                RoundFilter.ALL.ofGame(game == null ? null : Choices.read("--game", game, games, id -> id));
        Rows<PlayedRound> rounds =
                terminal.history().rounds(RoundQuery.newestFirst(filter).reversed());
        Console console = terminal.console();
        RoundsCsv csv = new RoundsCsv(Csv.writer(console.out()), ZoneId.systemDefault(), List.of());
        rounds.forEach(csv::write, () -> !console.outputClosed());
        console.out().flush();
    }
}
