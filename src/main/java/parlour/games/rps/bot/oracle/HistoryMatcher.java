package parlour.games.rps.bot.oracle;

import java.util.List;
import java.util.Optional;
import parlour.games.rps.bot.Clue;
import parlour.games.rps.engine.RpsInput;

/**
 * Finds the longest run of recent rounds that has happened before, and guesses that one player goes on as they did
 * last time. Runs are kept in a hash table where new ones overwrite old, so a search never gets slower.
 */
final class HistoryMatcher implements Guesser {
    private static final int[] LENGTHS = {RecentRounds.DEPTH, 12, 8, 6, 5, 4, 3, 2, 1};

    /** By the number of throws that matched. */
    private static final int[] CONFIDENCE = {0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4};

    private static final int SLOT_BITS = 13;
    private static final int THROW_BITS = 3;
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    private final List<RpsInput.Side> watched;
    private final RpsInput.Side whose;

    /** A slot holds more of its run's hash, to tell it from others, above the throw that came next. */
    private final int[] slots = new int[1 << SLOT_BITS];

    private final long[] hashes = new long[LENGTHS.length];
    private int matched;

    /** Compares the throws of the {@code watched} sides, and guesses for {@code whose}. */
    HistoryMatcher(List<RpsInput.Side> watched, RpsInput.Side whose) {
        this.watched = watched;
        this.whose = whose;
    }

    @Override
    public int guess(RecentRounds past) {
        int guess = NO_GUESS;
        for (int i = 0; i < LENGTHS.length; i++) {
            hashes[i] = hash(past, LENGTHS[i]);
            int slot = slots[index(hashes[i])];
            if (guess == NO_GUESS && LENGTHS[i] <= past.known() && (slot & ~THROW_BITS) == tag(hashes[i])) {
                guess = slot & THROW_BITS;
                matched = LENGTHS[i];
            }
        }
        return guess;
    }

    @Override
    public int confidence() {
        return CONFIDENCE[Math.min(matched * watched.size(), CONFIDENCE.length - 1)];
    }

    @Override
    public void learn(RecentRounds past, int own, int theirs) {
        for (int i = 0; i < LENGTHS.length; i++) {
            if (LENGTHS[i] <= past.known()) {
                slots[index(hashes[i])] = tag(hashes[i]) | (whose == RpsInput.Side.HUMAN ? theirs : own);
            }
        }
    }

    @Override
    public Optional<Clue> clue() {
        return whose == RpsInput.Side.HUMAN && matched > 1 ? Optional.of(new Clue.Repeat(matched)) : Optional.empty();
    }

    private long hash(RecentRounds past, int rounds) {
        long hash = rounds * SCATTER;
        for (int i = 0; i < watched.size(); i++) {
            hash = ((hash ^ (hash >>> 32)) + past.run(watched.get(i), rounds)) * SCATTER;
        }
        return hash;
    }

    private static int index(long hash) {
        return (int) (hash >>> (Long.SIZE - SLOT_BITS));
    }

    /** Never zero, which is an empty slot. */
    private static int tag(long hash) {
        return ((int) (hash >>> 16) | Integer.MIN_VALUE) & ~THROW_BITS;
    }
}
