package parlour.games.texty.engine;

import java.util.List;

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

    /** One room, with whether it has a door to the east and to the south. */
    public record Cell(boolean east, boolean south, Kind kind, boolean visited, boolean start, boolean exit) {}
}
