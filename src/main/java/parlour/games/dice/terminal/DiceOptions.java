package parlour.games.dice.terminal;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.core.Seat;
import parlour.games.dice.DiceRules;
import parlour.games.dice.engine.DiceSetup;
import parlour.terminal.Choices;
import parlour.terminal.PlayerOptions;
import parlour.terminal.SetupOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that describe a match of Dice. */
final class DiceOptions implements SetupOptions {
    @Option(names = "--rounds", paramLabel = "N", description = "How many rounds to play, from 1 to 10000.")
    private @Nullable String rounds;

    @Option(names = "--computer", paramLabel = "SEAT", description = "Seat the computer as player 1, 2 or both.")
    private @Nullable String computer;

    @Mixin
    private final PlayerOptions players = new PlayerOptions();

    @Override
    public MatchPlan<?, ?, ?> plan(long seed) {
        return new DiceRules().plan(new DiceSetup(rounds().orElse(DiceSetup.USUAL_ROUNDS)), lineup(), seed);
    }

    Lineup lineup() {
        return Lineup.of(player(Seat.ONE), player(Seat.TWO));
    }

    Optional<Integer> rounds() {
        return Optional.ofNullable(rounds).map(DiceSetup.ROUNDS::parse);
    }

    private Player player(Seat seat) {
        String seats =
                computer == null ? "" : Choices.read("--computer", computer, List.of("1", "2", "both"), word -> word);
        if (!seats.equals("both") && !seats.equals(Integer.toString(seat.number()))) {
            return players.person(seat);
        }
        return players.named(seat)
                ? DiceRules.computerNamed(players.person(seat).name())
                : DiceRules.COMPUTER;
    }
}
