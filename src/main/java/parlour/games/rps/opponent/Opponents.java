package parlour.games.rps.opponent;

import java.util.function.Supplier;
import parlour.core.Player;
import parlour.core.Rng;
import parlour.games.rps.bot.Creature;
import parlour.games.rps.bot.Opponent;
import parlour.games.rps.bot.RandomOpponent;
import parlour.games.rps.bot.Reader;
import parlour.games.rps.bot.oracle.Oracle;
import parlour.games.rps.engine.Habit;
import parlour.games.rps.engine.OpponentKind;

/** Makes an opponent for one match after another, all drawing on one seed. */
public final class Opponents {
    private final OpponentKind kind;
    private final Rng rng;
    private final Supplier<Habit> habits;

    public Opponents(OpponentKind kind, long seed) {
        this(kind, seed, Habit.drawnFrom(seed));
    }

    private Opponents(OpponentKind kind, long seed, Supplier<Habit> habits) {
        this.kind = kind;
        this.habits = habits;
        rng = Rng.stream(seed, "rps opponent");
    }

    /** A match's opponent as it was before the first throw, with the habit that the match has stored. */
    public static Opponent of(Player computer, long seed) {
        return new Opponents(
                        OpponentKind.of(computer).orElseThrow(),
                        seed,
                        () -> OpponentKind.habitOf(computer).orElseThrow())
                .fresh();
    }

    /** One that has seen no throw. */
    public Opponent fresh() {
        return switch (kind) {
            case RANDOM -> new RandomOpponent(rng);
            case CREATURE -> new Creature(habits.get(), rng);
            case READER -> new Reader(rng);
            case ORACLE -> new Oracle(rng);
        };
    }
}
