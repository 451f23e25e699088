package parlour.games.pong.terminal;

import java.util.List;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.games.pong.PongRules;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.terminal.Choices;
import picocli.CommandLine.Option;

/** The options that say what kind of Pong is played. */
final class CourtOptions {
    @Option(names = "--mode", paramLabel = "MODE", description = "classic, arcade (the default) or 3d.")
    private String mode = "arcade";

    @Option(names = "--balls", paramLabel = "N", description = "In arcade, 1 to 5 balls at once.")
    private String balls = "1";

    @Option(names = "--free-bats", description = "In arcade, let the bats move all over their own half.")
    private boolean freeBats;

    Mode mode() {
        return Choices.read("--mode", mode, List.of(Mode.CLASSIC, Mode.ARCADE, Mode.TUNNEL), Mode::id);
    }

    MatchPlan<PongSetup, Steer, PongEngine> plan(Lineup players, int firstTo, long seed) {
        PongSetup setup = new PongSetup(mode(), PongSetup.BALLS.parse(balls), freeBats, firstTo, mode().tuning());
        return new PongRules(mode()).plan(setup, players, seed);
    }
}
