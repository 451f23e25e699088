package parlour.games.dice.engine;

import java.util.stream.IntStream;
import parlour.core.Rng;

/** How a round's stake is set. */
public enum RoundType {
    REGULAR(5, 10, 10),
    DOUBLE(3, 20, 10),
    BONUS(2, 200, 1);

    private final int tenths;
    private final int step;
    private final int steps;

    RoundType(int tenths, int step, int steps) {
        this.tenths = tenths;
        this.step = step;
        this.steps = steps;
    }

    /** How often a round is of this type. */
    public double chance() {
        return tenths / 10.0;
    }

    /** The points it can be played for, all equally likely. */
    public int[] stakes() {
        return IntStream.rangeClosed(1, steps).map(times -> times * step).toArray();
    }

    int tenths() {
        return tenths;
    }

    int drawPoints(Rng rng) {
        return steps == 1 ? step : step * rng.between(1, steps);
    }
}
