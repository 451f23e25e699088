package parlour.games.rps.bot;

import java.util.ArrayList;
import java.util.List;
import parlour.core.Rng;
import parlour.games.rps.engine.Habit;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.engine.ThrowPair;

/** Follows one habit, except that now and then it throws on a whim. */
public final class Creature implements Opponent {
    private static final int ROUNDS_PER_WHIM = 5;

    private final Habit habit;
    private final Rng rng;
    private final List<ThrowPair> recent = new ArrayList<>();
    private Throw chosen = Throw.STONE;

    public Creature(Habit habit, Rng rng) {
        this.habit = habit;
        this.rng = rng;
    }

    @Override
    public Throw next() {
        Throw whim = rng.pick(Throw.ALL);
        chosen = rng.below(ROUNDS_PER_WHIM) == 0 ? whim : habit.after(recent).orElse(whim);
        return chosen;
    }

    @Override
    public Reason reason() {
        return habit.after(recent)
                .map(due -> due == chosen ? Reason.Instinct.FOLLOWED : Reason.Instinct.STRAYED)
                .orElse(Reason.Instinct.TOO_EARLY);
    }

    @Override
    public void observe(Throw own, Throw theirs) {
        recent.add(new ThrowPair(own, theirs));
        if (recent.size() > Habit.MEMORY) {
            recent.remove(0);
        }
    }
}
