package parlour.games.pong.terminal;

import java.util.List;
import parlour.core.Lineup;
import parlour.core.MatchPlan;
import parlour.games.pong.PongRules;
import parlour.games.pong.engine.Handicap;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongEngine;
import parlour.games.pong.engine.PongSetup;
import parlour.games.pong.engine.Steer;
import parlour.terminal.Choices;
import picocli.CommandLine.Option;

/** The options that say what kind of Pong is played. */
final class CourtOptions {
    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "classic, arcade (the default), 3d or, to play alone, survival.")
    private String mode = "arcade";

    @Option(names = "--balls", paramLabel = "N", description = "In arcade, 1 to 5 balls at once.")
    private String balls = "1";

    @Option(names = "--free-bats", description = "In arcade, let the bats move all over their own half.")
    private boolean freeBats;

    @Option(names = "--power-ups", description = "In arcade, lay power-ups for the ball to collect.")
    private boolean powerUps;

    @Option(names = "--handicap-a", paramLabel = "N", description = "In arcade and 3d, help the left bat, from 0 to 3.")
    private String handicapA = "0";

    @Option(names = "--handicap-b", paramLabel = "N", description = "The right bat, likewise.")
    private String handicapB = "0";

    Mode mode() {
        return Choices.read("--mode", mode, List.of(Mode.CLASSIC, Mode.ARCADE, Mode.TUNNEL, Mode.SURVIVAL), Mode::id);
    }

    MatchPlan<PongSetup, Steer, PongEngine> plan(Lineup players, int firstTo, long seed) {
        PongSetup setup = PongSetup.plain(mode(), firstTo)
                .withArcadeOptions(PongSetup.BALLS.parse(balls), freeBats, powerUps)
                .withHandicaps(Handicap.LEVELS.parse(handicapA), Handicap.LEVELS.parse(handicapB));
        return new PongRules(mode()).plan(setup, players, seed);
    }
}
