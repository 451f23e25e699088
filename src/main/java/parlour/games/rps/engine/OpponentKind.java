package parlour.games.rps.engine;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.core.Player;

/** The computer players that a person can choose to face, in the order in which they are offered. */
public enum OpponentKind {
    RANDOM("Random"),
    CREATURE("Creature"),
    READER("Reader"),
    ORACLE("Oracle");

    private static final String STRATEGY = "strategy";
    private static final String HABIT = "habit";

    private final String playerName;

    OpponentKind(String playerName) {
        this.playerName = playerName;
    }

    /** Empty for a person. */
    public static Optional<OpponentKind> of(Player player) {
        return player.parameter(STRATEGY, OpponentKind.class);
    }

    /** Creature's, and no one else's. It is stored so that the match reveals the same one in every version. */
    public static Optional<Habit> habitOf(Player player) {
        return player.parameter(HABIT, Habit.class);
    }

    public Optional<OpponentKind> harder() {
        return Stream.of(values()).filter(kind -> kind.compareTo(this) > 0).findFirst();
    }

    public String playerName() {
        return playerName;
    }

    public Player player(long seed) {
        return named(playerName, seed);
    }

    /** The seed draws Creature's habit. */
    public Player named(String name, long seed) {
        return this == CREATURE
                ? withHabit(name, Habit.drawnFrom(seed).get())
                : Player.computer("rps", name, Map.of(STRATEGY, name()));
    }

    /** Plays as Creature does. */
    public static Player withHabit(String name, Habit habit) {
        return Player.computer("rps", name, Map.of(STRATEGY, CREATURE.name(), HABIT, habit.name()));
    }
}
