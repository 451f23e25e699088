package parlour.games.dice.engine;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import parlour.core.Rng;

/** What a round is played for. */
public record Stake(RoundType type, int points) {
    private static final int BONUS_POINTS = 200;

    /** Each type appears once for every tenth of its chance. */
    private static final List<RoundType> TENTHS = Stream.of(
                    Collections.nCopies(5, RoundType.REGULAR),
                    Collections.nCopies(3, RoundType.DOUBLE),
                    Collections.nCopies(2, RoundType.BONUS))
            .flatMap(List::stream)
            .toList();

    static Stake draw(Rng rng) {
        RoundType type = rng.pick(TENTHS);
        int points = switch (type) {
            case REGULAR -> 10 * rng.between(1, 10);
            case DOUBLE -> 20 * rng.between(1, 10);
            case BONUS -> BONUS_POINTS;
        };
        return new Stake(type, points);
    }
}
