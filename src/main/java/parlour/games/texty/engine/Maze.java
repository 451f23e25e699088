package parlour.games.texty.engine;

import java.util.List;

/**
 * A whole dungeon before anyone enters it.
 *
 * @param luck decides every blow. It belongs to the maze so that a fight that was checked is the fight that is fought.
 */
public record Maze(FloorPlan plan, List<RoomContents> chambers, List<Monster> monsters, List<Item> items, long luck) {
    public Maze {
        chambers = List.copyOf(chambers);
        monsters = List.copyOf(monsters);
        items = List.copyOf(items);
        if (chambers.size() != plan.doors().size()) {
            throw new IllegalArgumentException("A maze needs a chamber for every room");
        }
    }
}
