package parlour.games.pong.engine;

import java.util.Objects;
import parlour.core.Lineup;

/** Who holds bats A and B. */
public record PongSetup(Lineup players) {
    public PongSetup {
        Objects.requireNonNull(players);
    }
}
