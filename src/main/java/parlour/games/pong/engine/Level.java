package parlour.games.pong.engine;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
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

    public Optional<Level> harder() {
        return Stream.of(values()).filter(level -> level.compareTo(this) > 0).findFirst();
    }

    public Optional<Level> easier() {
        return Stream.of(values()).filter(level -> level.compareTo(this) < 0).max(Comparator.naturalOrder());
    }

    public Player player() {
        return Player.computer("pong", playerName, Map.of(PARAMETER, name()));
    }
}
