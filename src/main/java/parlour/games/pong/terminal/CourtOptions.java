package parlour.games.pong.terminal;

import java.util.List;
import parlour.core.Lineup;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.engine.PongSetup;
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
        return Choices.read("--mode", mode, List.of(Mode.CLASSIC, Mode.ARCADE, Mode.TUNNEL), CourtOptions::word);
    }

    PongSetup setup(Lineup players, int firstTo) {
        return new PongSetup(players, mode(), PongSetup.BALLS.parse(balls), freeBats, firstTo, mode().tuning());
    }

    static String word(Mode mode) {
        return mode == Mode.TUNNEL ? "3d" : Choices.word(mode);
    }
}
