package parlour.games.rps.bot;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.core.Rng;
import parlour.games.rps.engine.Throw;

/**
 * Expects the person to follow their last throw as they mostly did the last three times. That is little enough to keep
 * in one's head, which is how to beat it.
 */
public final class Reader implements Opponent {
    private static final int MEMORY = 3;

    private final Rng rng;

    /** For each throw, those that followed it, the latest first. */
    private final List<Deque<Throw>> sequels =
            Stream.<Deque<Throw>>generate(ArrayDeque::new).limit(3).toList();

    private @Nullable Throw last;

    public Reader(Rng rng) {
        this.rng = rng;
    }

    @Override
    public Throw next() {
        return expected().map(Throw::beater).orElseGet(() -> rng.pick(Throw.ALL));
    }

    @Override
    public Reason reason() {
        return expected().<Reason>map(this::forecast).orElse(Reason.Chance.NOTHING_KNOWN);
    }

    @Override
    public void observe(Throw own, Throw theirs) {
        if (last != null) {
            Deque<Throw> seen = sequels.get(last.number());
            seen.addFirst(theirs);
            if (seen.size() > MEMORY) {
                seen.removeLast();
            }
        }
        last = theirs;
    }

    /** A tie goes to the latest. */
    private Optional<Throw> expected() {
        return seen().stream().reduce((best, other) -> times(other) > times(best) ? other : best);
    }

    private Reason.Forecast forecast(Throw expected) {
        int outOf = seen().size();
        Clue.Sign after = new Clue.Sign(
                Cue.THEIR_THROW, List.of(Objects.requireNonNull(last).number()));
        Clue clue = new Clue.Recent(List.of(after), Anchor.NONE, expected.number(), times(expected), outOf);
        return new Reason.Forecast(expected, expected.beater(), List.of(clue));
    }

    private Collection<Throw> seen() {
        return last == null ? List.of() : sequels.get(last.number());
    }

    private int times(Throw shape) {
        return Collections.frequency(seen(), shape);
    }
}
