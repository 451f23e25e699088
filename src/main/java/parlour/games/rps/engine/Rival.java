package parlour.games.rps.engine;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.core.Player;

/** The computer players that a person can choose to face, in the order in which they are offered. */
public enum Rival {
    RANDOM("Random"),
    CREATURE("Creature"),
    READER("Reader"),
    ORACLE("Oracle");

    private static final String STRATEGY = "strategy";
    private static final String HABIT = "habit";

    private final String playerName;

    Rival(String playerName) {
        this.playerName = playerName;
    }

    /** Empty for a person. */
    public static Optional<Rival> of(Player player) {
        return player.parameter(STRATEGY, Rival.class);
    }

    /** Creature's, and no one else's. It is stored so that the match reveals the same one in every version. */
    public static Optional<Habit> habitOf(Player player) {
        return player.parameter(HABIT, Habit.class);
    }

    public Optional<Rival> harder() {
        return Stream.of(values()).filter(rival -> rival.compareTo(this) > 0).findFirst();
    }

    public String playerName() {
        return playerName;
    }

    /** The seed draws Creature's habit. */
    public Player player(long seed) {
        Map<String, String> parameters = this == CREATURE
                ? Map.of(STRATEGY, name(), HABIT, Habit.drawnFrom(seed).get().name())
                : Map.of(STRATEGY, name());
        return Player.computer("rps", playerName, parameters);
    }
}
