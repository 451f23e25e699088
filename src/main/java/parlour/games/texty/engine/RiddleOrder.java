package parlour.games.texty.engine;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import parlour.core.Rng;

/**
 * Which riddles an Adventure asks. A pack's riddles lie in one fixed, mixed ring, and a seed says where in it to stop.
 * So the seed still decides the whole maze, and a fresh one can be chosen to go on from where the last run stopped.
 */
public final class RiddleOrder {
    private static final int ROOMS_PER_RIDDLE = 6;

    private RiddleOrder() {}

    /** The seed nearest to this one whose riddles are those after the last seed's. */
    public static long following(long lastSeed, long seed, TextySetup setup) {
        int ring = setup.pack().riddles().size();
        int end = (Math.floorMod(lastSeed, ring) + count(setup.pack(), setup.size(), setup.chosen())) % ring;
        return seed - Math.floorMod(seed, ring) + end;
    }

    /** Places in the pack, in the order in which the maze is to get them. */
    static List<Integer> of(Pack pack, int size, MazeOptions options, long seed) {
        int ring = pack.riddles().size();
        ShuffleBag mixed = new ShuffleBag(ring, new Rng(ring));
        List<Integer> order = Stream.generate(mixed::deal).limit(ring).toList();
        int count = count(pack, size, options);
        ShuffleBag places = new ShuffleBag(count, Rng.stream(seed, "texty riddles"));
        return Stream.generate(places::deal)
                .limit(count)
                .map(place -> order.get(Math.floorMod(Math.floorMod(seed, ring) - place, ring)))
                .toList();
    }

    private static int count(Pack pack, int size, MazeOptions options) {
        return Objects.requireNonNullElse(
                options.riddles(), Math.min(pack.riddles().size(), (size * size + 3) / ROOMS_PER_RIDDLE));
    }
}
