package parlour.games.rps.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import parlour.core.Rng;

/** What Creature may be hiding. A match stores its habit by name, so a habit's rule never changes: add another. */
public enum Habit {
    CLIMB(1),
    DESCEND(1),
    BEAT_LAST(1),
    COPY_LAST(1),
    YIELD_TO_LAST(1),
    STAY_AFTER_WIN(1),
    MOVE_AFTER_WIN(1),
    THE_MISSING_ONE(1),
    PAIRS(2),
    ECHO(2);

    /** The most rounds that any habit looks back. */
    public static final int MEMORY = 2;

    private final int looksBack;

    Habit(int looksBack) {
        this.looksBack = looksBack;
    }

    /** The habits of one match after another. */
    public static Supplier<Habit> drawnFrom(long seed) {
        Rng rng = Rng.stream(seed, "rps habit");
        return () -> rng.pick(List.of(values()));
    }

    /** The throw that the habit calls for after these rounds, oldest first; none until there are enough. */
    public Optional<Throw> after(List<ThrowPair> past) {
        return past.size() < looksBack
                ? Optional.empty()
                : Optional.of(rule(past.get(past.size() - looksBack), past.get(past.size() - 1)));
    }

    private Throw rule(ThrowPair earliest, ThrowPair last) {
        Throw own = last.own();
        boolean won = last.result() == ExchangeResult.COMPUTER_WIN;
        return switch (this) {
            case CLIMB -> own.beater();
            case DESCEND -> own.victim();
            case BEAT_LAST -> last.theirs().beater();
            case COPY_LAST -> last.theirs();
            case YIELD_TO_LAST -> last.theirs().victim();
            case STAY_AFTER_WIN -> climbIf(!won, own);
            case MOVE_AFTER_WIN -> climbIf(won, own);
            // The three numbers add up to 3, and after a draw this gives the same throw again.
            case THE_MISSING_ONE -> Throw.of(3 - own.number() - last.theirs().number());
            case PAIRS -> climbIf(earliest.own() == own, own);
            case ECHO -> earliest.theirs();
        };
    }

    private static Throw climbIf(boolean condition, Throw from) {
        return condition ? from.beater() : from;
    }
}
