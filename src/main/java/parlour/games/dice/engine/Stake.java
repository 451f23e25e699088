package parlour.games.dice.engine;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import parlour.core.Rng;

/** What a round is played for. */
public record Stake(RoundType type, int points) {
    public static final int HIGHEST = 200;

    /** Each type appears once for every tenth of its chance. */
    private static final List<RoundType> TENTHS = Stream.of(RoundType.values())
            .flatMap(type -> Collections.nCopies(type.tenths(), type).stream())
            .toList();

    static Stake draw(Rng rng) {
        RoundType type = rng.pick(TENTHS);
        return new Stake(type, type.drawPoints(rng));
    }
}
