package parlour.core;

import java.util.List;

/** SplitMix64. The project keeps its own generator because stored matches must outlive the JDK's algorithms. */
public final class Rng {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public Rng(long seed) {
        state = seed;
    }

    /** A stream of its own for each purpose, so that drawing from one never shifts another. */
    public static Rng stream(long seed, String purpose) {
        return new Rng(new Checksum().add(seed).add(purpose).value());
    }

    public long nextLong() {
        state += GAMMA;
        return mix(state);
    }

    /** A whole number from 0 to {@code bound - 1}, each equally likely. */
    public int below(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive, not " + bound);
        }
        // Draws from the last, partial run of the range would favour small results.
        long fairLimit = Long.MAX_VALUE - Long.MAX_VALUE % bound;
        long draw;
        do {
            draw = nextLong() >>> 1;
        } while (draw >= fairLimit);
        return (int) (draw % bound);
    }

    /** A whole number from {@code least} to {@code most}, both included. */
    public int between(int least, int most) {
        return least + below(most - least + 1);
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    public Seat seat() {
        return below(2) == 0 ? Seat.ONE : Seat.TWO;
    }

    /** One that draws the same from here on. */
    public Rng copy() {
        return new Rng(state);
    }

    /** The position in the stream, for checksums. */
    public long state() {
        return state;
    }

    static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
