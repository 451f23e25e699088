package parlour.games.dice.terminal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.dice.PushRules;
import parlour.games.dice.bot.Temper;
import parlour.games.dice.engine.DiceSetup;
import parlour.terminal.Choices;
import parlour.terminal.PlayerOptions;
import parlour.terminal.SetupOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that describe a match of Dice. */
final class DiceOptions implements SetupOptions {
    @Option(names = "--rounds", paramLabel = "N", description = "In classic, how many rounds to play, from 1 to 10000.")
    private @Nullable String rounds;

    @Option(names = "--computer", paramLabel = "SEAT", description = "Seat the computer as player 1, 2 or both.")
    private @Nullable String computer;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description =
                    "In push, the computer: timid, bold (the default) or perfect. Alone, it seats it as player 2.")
    private @Nullable String level;

    @Mixin
    private final ModeOption mode = new ModeOption();

    @Mixin
    private final PlayerOptions players = new PlayerOptions();

    @Override
    public MatchPlan<?, ?, ?> plan(long seed) {
        if (isPush()) {
            mode.requireAbsent("--rounds", rounds);
            return PushRules.plan(lineup(), seed);
        }
        return new DiceRules().plan(new DiceSetup(rounds().orElse(DiceSetup.USUAL_ROUNDS)), lineup(), seed);
    }

    boolean isPush() {
        return mode.isPush();
    }

    Lineup lineup() {
        if (!isPush()) {
            mode.requireAbsent("--level", level);
        }
        return Lineup.of(player(Seat.ONE), player(Seat.TWO));
    }

    Optional<Integer> rounds() {
        return Optional.ofNullable(rounds).map(DiceSetup.ROUNDS::parse);
    }

    private Player player(Seat seat) {
        String seats = computer == null
                ? (level == null ? "" : "2")
                : Choices.read("--computer", computer, List.of("1", "2", "both"), word -> word);
        if (!seats.equals("both") && !seats.equals(Integer.toString(seat.number()))) {
            return players.person(seat);
        }
        if (isPush()) {
            Temper temper = Choices.read(
                    "--level", Objects.requireNonNullElse(level, "bold"), List.of(Temper.values()), Choices::word);
            return players.named(seat) ? temper.named(players.person(seat).name()) : temper.player();
        }
        return players.named(seat)
                ? DiceRules.computerNamed(players.person(seat).name())
                : DiceRules.COMPUTER;
    }
}
