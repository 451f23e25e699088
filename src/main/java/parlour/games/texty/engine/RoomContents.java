package parlour.games.texty.engine;

import java.util.List;
import java.util.Objects;

/**
 * What one room holds at the start.
 *
 * @param content the index of its monster or key in the maze, or of its riddle in the pack
 * @param loot indexes of the maze's items: on the floor of an empty room, and otherwise the reward
 * @param text the index of its description in the pack
 * @param optional a dead end whose monster may be beyond anyone, and so holds nothing that is needed
 */
public record RoomContents(MazeMap.Kind kind, int content, List<Integer> loot, int text, boolean optional) {
    public RoomContents {
        Objects.requireNonNull(kind);
        loot = List.copyOf(loot);
    }
}
