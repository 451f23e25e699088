package parlour.games.dice.terminal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.core.Lineup;
import parlour.games.dice.engine.DiceSetup;
import parlour.terminal.PlayerOptions;
import parlour.terminal.SetupOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that describe a match of Dice. */
final class DiceOptions implements SetupOptions<DiceSetup> {
    @Option(names = "--rounds", paramLabel = "N", description = "How many rounds to play, from 1 to 10000.")
    private @Nullable String rounds;

    @Mixin
    private final PlayerOptions players = new PlayerOptions();

    @Override
    public DiceSetup setup(long seed) {
        return new DiceSetup(lineup(), rounds().orElse(DiceSetup.USUAL_ROUNDS));
    }

    Lineup lineup() {
        return players.lineup();
    }

    Optional<Integer> rounds() {
        return Optional.ofNullable(rounds).map(DiceSetup.ROUNDS::parse);
    }
}
