package parlour.games.pong.bot;

import java.util.Map;
import java.util.Optional;
import parlour.core.Player;

/** The characters on the ladder, each with one thing that gives them away. */
public enum PongRival {
    /** Follows the ball where he should lead it, and stays where he last was. */
    PIP("Pip"),
    /** Sure of a straight ball, and lost with a steep one. */
    BARNABY("Barnaby"),
    /** Judges well, but a third of a second late. */
    VESPER("Vesper"),
    ZENITH("Zenith");

    private static final String PARAMETER = "rival";

    private final String playerName;

    PongRival(String playerName) {
        this.playerName = playerName;
    }

    public static Optional<PongRival> of(Player player) {
        return player.parameter(PARAMETER, PongRival.class);
    }

    public Player player() {
        return Player.computer("pong", playerName, Map.of(PARAMETER, name()));
    }
}
