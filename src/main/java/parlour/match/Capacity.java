package parlour.match;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.core.Fact;
import parlour.core.Round;

/**
 * How much one match may hold, so that its file is always within what importing accepts. It depends on the inputs
 * alone, so a replay fills up at the same step as the match did.
 */
public final class Capacity<I> {
    public static final int FILE_BYTES = 100_000_000;

    /** 24 hours of Pong. */
    public static final int STEPS = 8_640_000;

    public static final int ROUNDS = 50_000;

    /** The rest of the file is left for the setup, which may hold a large pack. */
    private static final int PLAY_BYTES = 16_000_000;

    // The most that a line of the file takes besides its input or facts, with a Windows line end.
    private static final int RUN_BYTES = 17;
    private static final int ROUND_BYTES = 130;
    private static final int NUMBER_BYTES = 21;

    private final Function<I, String> encode;
    private @Nullable I last;
    private long steps;
    private int rounds;
    private long bytes;

    Capacity(Function<I, String> encode) {
        this.encode = encode;
    }

    Capacity<I> copy() {
        Capacity<I> copy = new Capacity<>(encode);
        copy.last = last;
        copy.steps = steps;
        copy.rounds = rounds;
        copy.bytes = bytes;
        return copy;
    }

    void addStep(I input) {
        steps++;
        if (!input.equals(last)) {
            last = input;
            bytes += RUN_BYTES + escaped(encode.apply(input));
        }
    }

    void addRound(Round round) {
        rounds++;
        bytes += ROUND_BYTES;
        for (Fact fact : round.facts()) {
            bytes += fact instanceof Fact.Word word ? escaped(word.value()) + 3 : NUMBER_BYTES;
        }
    }

    long steps() {
        return steps;
    }

    int rounds() {
        return rounds;
    }

    boolean full() {
        return steps >= STEPS || rounds >= ROUNDS || bytes >= PLAY_BYTES;
    }

    private static int escaped(String text) {
        return text.chars()
                .map(c -> c >= ' ' && c <= '~' && c != '"' && c != '\\' ? 1 : 6)
                .sum();
    }
}
