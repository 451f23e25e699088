package parlour.games.pong.terminal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.Count;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.pong.engine.Level;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongSetup;
import parlour.terminal.Choices;
import parlour.terminal.PlayerOptions;
import parlour.terminal.SetupOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code parlour open pong}. */
final class PongOptions implements SetupOptions {
    @Option(
            names = "--a",
            paramLabel = "LEVEL",
            description = "The left bat: human (the default), easy, normal, hard or expert.")
    private String a = "human";

    @Option(
            names = "--b",
            paramLabel = "LEVEL",
            description = "The right bat, likewise (default: normal; in classic, or given --player2, human).")
    private @Nullable String b;

    @Option(
            names = "--first-to",
            paramLabel = "N",
            description = "The score that wins by two (default: 11; classic is endless).")
    private @Nullable String firstTo;

    @Mixin
    private final CourtOptions court = new CourtOptions();

    @Mixin
    private final PlayerOptions people = new PlayerOptions();

    @Override
    public MatchPlan<?, ?, ?> plan(long seed) {
        if (court.mode() == Mode.SURVIVAL) {
            Player alone = player("--a", a, Seat.ONE);
            if (alone.computer() || b != null || people.named(Seat.TWO) || firstTo != null) {
                throw new BadInput("bad.survival");
            }
            return court.plan(Lineup.of(alone), PongSetup.SURVIVAL_GOAL, seed);
        }
        boolean classic = court.mode() == Mode.CLASSIC;
        String usualB = classic || people.named(Seat.TWO) ? "human" : "normal";
        Lineup players =
                Lineup.of(player("--a", a, Seat.ONE), player("--b", Objects.requireNonNullElse(b, usualB), Seat.TWO));
        int usualTarget = classic ? PongSetup.ENDLESS : PongSetup.USUAL_TARGET;
        return court.plan(players, firstTo == null ? usualTarget : Count.TARGET.parse(firstTo), seed);
    }

    private Player player(String option, String typed, Seat seat) {
        List<Optional<Level>> choices = Stream.concat(
                        Stream.of(Optional.<Level>empty()),
                        Stream.of(Level.values()).map(Optional::of))
                .toList();
        return Choices.read(
                        option,
                        typed,
                        choices,
                        level -> level.map(Choices::word).orElse("human"))
                .map(Level::player)
                .orElseGet(() -> people.person(seat));
    }
}
