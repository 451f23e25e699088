package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import parlour.core.Rng;

/** Deals numbers at random, none twice until all have been dealt. */
final class ShuffleBag {
    private final int size;
    private final Rng rng;
    private final List<Integer> left = new ArrayList<>();

    ShuffleBag(int size, Rng rng) {
        this.size = size;
        this.rng = rng;
    }

    int deal() {
        if (left.isEmpty()) {
            IntStream.range(0, size).forEach(left::add);
        }
        Collections.swap(left, rng.below(left.size()), left.size() - 1);
        return left.remove(left.size() - 1);
    }
}
