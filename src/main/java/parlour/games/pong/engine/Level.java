package parlour.games.pong.engine;

import java.util.Optional;
import java.util.stream.Stream;
import parlour.core.Player;

/** How well a computer player plays. A setup knows it by its player's name. */
public enum Level {
    EASY("Easy"),
    NORMAL("Normal"),
    HARD("Hard"),
    EXPERT("Expert");

    private final String playerName;

    Level(String playerName) {
        this.playerName = playerName;
    }

    /** Empty for a person. */
    public static Optional<Level> of(Player player) {
        return Stream.of(values())
                .filter(level -> player.computer() && player.name().startsWith(level.playerName))
                .findFirst();
    }

    public Player player() {
        return Player.computer(playerName);
    }
}
