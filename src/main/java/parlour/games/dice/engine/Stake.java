package parlour.games.dice.engine;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.core.Rng;

/** What a round is played for. */
public record Stake(RoundType type, int points) {
    public static final int HIGHEST = 200;

    /** Every stake, and so every score, is a multiple of this. */
    public static final int STEP = 10;

    /** Each type appears once for every tenth of its chance. */
    private static final List<RoundType> TENTHS = Stream.of(RoundType.values())
            .flatMap(type -> Collections.nCopies(type.tenths(), type).stream())
            .toList();

    /** One for each number of points that can be dealt, the lowest first. */
    public static List<Stake> distinct() {
        Map<Integer, Stake> byPoints = new TreeMap<>();
        TENTHS.forEach(type ->
                IntStream.of(type.stakes()).forEach(points -> byPoints.putIfAbsent(points, new Stake(type, points))));
        return List.copyOf(byPoints.values());
    }

    static Stake draw(Rng rng) {
        RoundType type = rng.pick(TENTHS);
        return new Stake(type, type.drawPoints(rng));
    }
}
