package parlour.games.rps.terminal;

import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.core.Player;
import parlour.games.rps.TwoPlayerRules;
import parlour.terminal.SetupOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code parlour open rps}. Only a window can hide two people's throws from each other. */
final class RpsWindowOptions implements SetupOptions {
    @Mixin
    private final RpsOptions usual = new RpsOptions();

    @Option(names = "--player2", paramLabel = "NAME", description = "A second person, in the place of the computer.")
    private @Nullable String second;

    @Override
    public MatchPlan<?, ?, ?> plan(long seed) {
        if (second == null) {
            return usual.plan(seed);
        }
        if (usual.namesAnOpponent()) {
            throw new BadInput("bad.twoOpponents");
        }
        return new TwoPlayerRules().plan(usual.setup(), Lineup.of(usual.person(), Player.person(second)), seed);
    }
}
