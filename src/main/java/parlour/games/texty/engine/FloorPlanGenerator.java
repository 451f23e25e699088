package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.core.Rng;

/** Digs a floor plan: a tree that reaches every room, and then a few loops to get lost in. */
final class FloorPlanGenerator {
    private static final int ROOMS_PER_LOOP = 8;

    private final int size;
    private final Rng rng;
    private final Integer[] doors;

    private FloorPlanGenerator(int size, Rng rng) {
        this.size = size;
        this.rng = rng;
        doors = new Integer[size * size];
        Arrays.fill(doors, 0);
    }

    static FloorPlan dig(int size, Rng rng) {
        return new FloorPlanGenerator(size, rng).plan();
    }

    private FloorPlan plan() {
        int start = rng.below(doors.length);
        growTree(start);
        // The farthest room of a tree is a dead end.
        int[] distance = new FloorPlan(size, List.of(doors), start, start).distances(start);
        int exit = IntStream.range(0, doors.length)
                .reduce((one, other) -> distance[other] > distance[one] ? other : one)
                .orElseThrow();
        for (int loop = 0; loop < doors.length / ROOMS_PER_LOOP; loop++) {
            int room = rng.below(doors.length);
            int heading = rng.below(4);
            int next = FloorPlan.beside(size, room, heading);
            if (next >= 0 && room != exit && next != exit) {
                join(room, heading);
            }
        }
        return new FloorPlan(size, List.of(doors), start, exit);
    }

    private void growTree(int start) {
        List<Integer> growing = new ArrayList<>(List.of(start));
        while (!growing.isEmpty()) {
            // Mostly from the newest room, which makes corridors; sometimes from any, which makes choices.
            int index = rng.below(3) > 0 ? growing.size() - 1 : rng.below(growing.size());
            int room = growing.get(index);
            List<Integer> open = Stream.of(0, 1, 2, 3)
                    .filter(heading -> undug(FloorPlan.beside(size, room, heading)))
                    .toList();
            if (open.isEmpty()) {
                growing.remove(index);
            } else {
                growing.add(join(room, rng.pick(open)));
            }
        }
    }

    private boolean undug(int room) {
        return room >= 0 && doors[room] == 0;
    }

    private int join(int room, int heading) {
        int next = FloorPlan.beside(size, room, heading);
        doors[room] |= 1 << heading;
        doors[next] |= 1 << ((heading + 2) % 4);
        return next;
    }
}
