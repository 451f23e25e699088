package parlour.games.pong.terminal;

import java.util.List;
import parlour.core.BadInput;
import parlour.core.Count;
import parlour.core.Lineup;
import parlour.core.Player;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.simulation.Series;
import parlour.terminal.Choices;
import parlour.terminal.Console;
import parlour.terminal.SeedOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlour pong simulate}. Scripts read its last line. */
@Command(name = "simulate", description = "Play computer against computer to 11, at full speed. Stores nothing.")
final class SimulateCommand implements Runnable {
    private static final Count MATCHES = new Count("bad.matches", 1, 100_000);

    private final Console console;

    @Option(
            names = "--a",
            required = true,
            paramLabel = "LEVEL",
            description = "The left bat: easy, normal, hard or expert.")
    private String a = "";

    @Option(names = "--b", required = true, paramLabel = "LEVEL", description = "The right bat, likewise.")
    private String b = "";

    @Option(names = "--matches", paramLabel = "N", description = "How many matches to play (default: 200).")
    private String matches = "200";

    @Mixin
    private final CourtOptions court = new CourtOptions();

    @Mixin
    private final SeedOption seed = new SeedOption();

    SimulateCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (court.mode() == Mode.SURVIVAL) {
            throw new BadInput("bad.survival");
        }
        Lineup players = Lineup.of(computer("--a", a), computer("--b", b));
        Series series = Series.play(court.plan(players, PongSetup.USUAL_TARGET, seed.value()), MATCHES.parse(matches));
        long median = Math.round(series.medianSeconds());
        console.say(
                "Seed: " + seed.value(),
                "Median match: " + median / 60 + " min " + median % 60 + " s",
                "Longest rally: " + series.longestRally() + " hits",
                "A " + series.wins().one() + " B " + series.wins().two());
    }

    private static Player computer(String option, String typed) {
        return Choices.read(option, typed, List.of(Level.values()), Choices::word)
                .player();
    }
}
