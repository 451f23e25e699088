package parlour.games.texty.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;

/**
 * A maze's floor plan. Rooms are numbered row by row, and headings run clockwise from 0 for up.
 *
 * @param doors for each room, a bit for each heading that has a door
 * @param exit a dead end, whose far door is the way out
 */
public record FloorPlan(int size, List<Integer> doors, int start, int exit) {
    public FloorPlan {
        doors = List.copyOf(doors);
        TextySetup.SIZE.checked(size);
        Objects.checkIndex(start, size * size);
        Objects.checkIndex(exit, size * size);
        if (doors.size() != size * size) {
            throw new IllegalArgumentException("A plan needs an entry for every room");
        }
        for (int room = 0; room < doors.size(); room++) {
            for (int heading = 0; heading < 4; heading++) {
                int next = beside(size, room, heading);
                if (has(doors.get(room), heading) && (next < 0 || !has(doors.get(next), (heading + 2) % 4))) {
                    throw new IllegalArgumentException("A door of room " + room + " does not lead back");
                }
            }
        }
    }

    public boolean door(int room, int heading) {
        return has(doors.get(room), heading);
    }

    public int next(int room, int heading) {
        return beside(size, room, heading);
    }

    /** The player starts facing a door. */
    public int firstHeading() {
        return Integer.numberOfTrailingZeros(doors.get(start)) % 4;
    }

    /** The headings of a walk that enters every room but the shunned ones and the exit, and ends at the start. */
    public List<Integer> tour(IntPredicate shunned) {
        List<Integer> headings = new ArrayList<>();
        boolean[] seen = new boolean[doors.size()];
        seen[exit] = true;
        wander(start, seen, shunned, headings);
        return headings;
    }

    /** For each room, the fewest doors between it and {@code from}. */
    public int[] distances(int from) {
        int[] distance = new int[doors.size()];
        Arrays.fill(distance, -1);
        distance[from] = 0;
        for (Deque<Integer> queue = new ArrayDeque<>(List.of(from)); !queue.isEmpty(); ) {
            int room = queue.remove();
            for (int heading = 0; heading < 4; heading++) {
                if (door(room, heading) && distance[next(room, heading)] < 0) {
                    distance[next(room, heading)] = distance[room] + 1;
                    queue.add(next(room, heading));
                }
            }
        }
        return distance;
    }

    boolean deadEnd(int room) {
        return Integer.bitCount(doors.get(room)) == 1 && room != start;
    }

    /** The room in that direction, or -1 at the edge. */
    static int beside(int size, int room, int heading) {
        int x = room % size + (heading == 1 ? 1 : heading == 3 ? -1 : 0);
        int y = room / size + (heading == 2 ? 1 : heading == 0 ? -1 : 0);
        return x < 0 || y < 0 || x >= size || y >= size ? -1 : y * size + x;
    }

    private static boolean has(int bits, int heading) {
        return (bits >> heading & 1) == 1;
    }

    private void wander(int room, boolean[] seen, IntPredicate shunned, List<Integer> headings) {
        seen[room] = true;
        for (int heading = 0; heading < 4; heading++) {
            if (door(room, heading) && !seen[next(room, heading)] && !shunned.test(next(room, heading))) {
                headings.add(heading);
                wander(next(room, heading), seen, shunned, headings);
                headings.add((heading + 2) % 4);
            }
        }
    }
}
