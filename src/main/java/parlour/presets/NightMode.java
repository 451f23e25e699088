package parlour.presets;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One way to play a game at a games night. The game's bundle names it under {@code night.ID}.
 *
 * @param solo whether each entrant plays alone, and their runs are compared
 * @param lengths the shortest first
 */
public record NightMode(String game, String id, boolean solo, List<Length> lengths) {
    /** A length in the mode's own terms, such as a target score, and about how long people take over it. */
    public record Length(int value, int seconds) {}

    /** A mode for two, whose time is in proportion to its length. */
    public static NightMode forTwo(String game, String id, double secondsEach, int... lengths) {
        return new NightMode(
                game,
                id,
                false,
                IntStream.of(lengths)
                        .mapToObj(length -> new Length(length, (int) Math.round(length * secondsEach)))
                        .toList());
    }
}
