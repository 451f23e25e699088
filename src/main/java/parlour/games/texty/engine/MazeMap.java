package parlour.games.texty.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The true map, row by row.
 *
 * @param heading clockwise from 0 for up
 * @param route every room entered, in order
 */
public record MazeMap(int size, List<Cell> cells, int here, int heading, List<Integer> route) {
    /** The four classic kinds of room. */
    public enum Kind {
        EMPTY,
        MONSTER,
        RIDDLE,
        LOCKED
    }

    /**
     * One room, with whether it has a door to the east and to the south.
     *
     * @param known whether it has been entered, or its door has been seen
     * @param lair whether its monster is one that no one has to fight
     * @param occupant whoever is still there
     */
    public record Cell(
            boolean east,
            boolean south,
            Kind kind,
            boolean visited,
            boolean start,
            boolean exit,
            boolean known,
            boolean lair,
            Optional<Sight.Occupant> occupant,
            String chalk) {}

    /** Such as B3: its column's letter and its row's number. */
    public static String label(int room, int size) {
        return Character.toString('A' + room % size) + (room / size + 1);
    }

    /** Reverses {@link #label}, in either letter case. */
    public static Optional<Integer> roomAt(String label, int size) {
        return IntStream.range(0, size * size)
                .filter(room -> label(room, size).equalsIgnoreCase(label))
                .boxed()
                .findFirst();
    }
}
