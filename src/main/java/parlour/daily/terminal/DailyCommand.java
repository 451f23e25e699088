package parlour.daily.terminal;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.daily.Challenge;
import parlour.match.MatchSummary;
import parlour.match.StoreException;
import parlour.presets.AllPresets;
import parlour.presets.Presets;
import parlour.terminal.Terminal;
import parlour.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour daily}. Scripts read these lines, so they are the same in every locale. */
@Command(
        name = "daily",
        description = "Print a day's challenge, storing nothing.",
        synopsisSubcommandLabel = "[COMMAND]")
public final class DailyCommand implements Runnable {
    private static final String DATE = "--date";

    private final Terminal terminal;
    private final AllPresets presets;

    @Option(names = DATE, paramLabel = "YYYY-MM-DD", description = "The day (default: today).")
    private @Nullable String date;

    public DailyCommand(Terminal terminal, AllPresets presets) {
        this.terminal = terminal;
        this.presets = presets;
    }

    @Override
    public void run() {
        Challenge challenge =
                new Challenge(date == null ? LocalDate.now(ZoneId.systemDefault()) : parse(date), presets);
        Words words = terminal.console().words().with("parlour.daily.messages");
        terminal.console().say("Date: " + challenge.date(), "Twist: " + words.name("twist", challenge.twist()));
        for (Presets game : presets.games()) {
            MatchPlan<?, ?, ?> leg = challenge.practice(game.game(), Player.person("You"));
            terminal.console()
                    .say(game.game() + ": " + game.describe(leg, Words.of(game.game(), Locale.ROOT)) + "; seed "
                            + leg.seed());
        }
    }

    @Command(
            name = "verify",
            description = "Check that match files are fairly played legs of a challenge, storing nothing.")
    void verify(
            @Option(names = DATE, paramLabel = "YYYY-MM-DD", description = "Refuse a leg of any other day.") @Nullable
                    String wanted,
            @Parameters(arity = "1..*", paramLabel = "FILE", description = "Match files.") List<Path> files) {
        Optional<LocalDate> only = Optional.ofNullable(wanted).map(DailyCommand::parse);
        for (Path file : files) {
            MatchSummary match = terminal.matches().verify(file).join();
            LocalDate day = Challenge.dateOf(match).orElseThrow(() -> new StoreException("file.noDaily", file));
            if (!only.orElse(day).equals(day)) {
                throw new StoreException(
                        "file.notDaily", file, only.orElse(day), StoreException.phrase("notDaily.otherDate", day));
            }
            String result = match.standing().status().outcome().isEmpty()
                    ? "unfinished"
                    : new Challenge(day, presets).points(match.game(), match.standing()) + " of "
                            + Challenge.POINTS_A_LEG;
            terminal.console()
                    .say("OK: " + day + " " + match.game() + ", "
                            + match.lineup().name(Seat.ONE) + ", " + result);
        }
    }

    private static LocalDate parse(String typed) {
        return Challenge.parseDate(typed).orElseThrow(() -> new BadInput("bad.date", typed));
    }
}
