package parlour.games.pong.engine;

import java.util.Map;
import java.util.Optional;
import parlour.core.Player;

/** How well a computer player plays.  */
public enum Level {
    EASY("Easy"),
    NORMAL("Normal"),
    HARD("Hard"),
    EXPERT("Expert");

    private static final String PARAMETER = "level";

    private final String playerName;

    Level(String playerName) {
        this.playerName = playerName;
    }

    /** Empty for a person. */
    public static Optional<Level> of(Player player) {
        return player.parameter(PARAMETER, Level.class);
    }

    public Player player() {
        return Player.computer("pong", playerName, Map.of(PARAMETER, name()));
    }
}
