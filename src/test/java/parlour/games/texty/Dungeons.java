package parlour.games.texty;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.FloorPlan;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.Marking;
import parlour.games.texty.engine.Maze;
import parlour.games.texty.engine.MazeMap;
import parlour.games.texty.engine.Monster;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.Riddle;
import parlour.games.texty.engine.RoomContents;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.engine.TextySetup;

/** A small fixed pack, and corridors built by hand, so that tests do not move when the built-in pack does. */
public final class Dungeons {
    public static final Item STICK = new Item("ash stick", 1, Item.Kind.WEAPON, "");
    public static final Item PIKE = new Item("guard's pike", 5, Item.Kind.WEAPON, "It is long.");
    public static final Item COAT = new Item("quilted coat", 3, Item.Kind.ARMOUR, "");
    public static final Item TONIC = new Item("nettle tonic", 10, Item.Kind.POTION, "");
    public static final Item TEA = new Item("nettle tea", 20, Item.Kind.POTION, "");
    public static final Item KEY = new Item("bone key", 0, Item.Kind.KEY, "");
    public static final Monster RAT = new Monster("rat", 4, 2, "blob", "");
    public static final Monster GHOUL = new Monster("ghoul", 20, 4, "blob", "");
    public static final Monster WRAITH = new Monster("wraith", 36, 30, "blob", "");

    private static final Sprite BLOB = new Sprite(List.of(new Sprite.Frame(List.of("o"), List.of("f"), List.of("."))));

    public static final Pack PACK = new Pack(
            List.of(RAT, GHOUL, WRAITH),
            List.of(STICK, PIKE, COAT, TONIC, TEA, KEY),
            List.of(
                    new Riddle("What winks at ships?", List.of("lighthouse", "beacon"), List.of("It is tall.")),
                    new Riddle("What shows the way?", List.of("map"), List.of())),
            List.of("A bare room."),
            Map.of("blob", BLOB, Sprite.RIDDLER, BLOB, Sprite.LOCK, BLOB));

    private Dungeons() {}

    /**
     * The player starts on {@code floor}, facing one room of the given kind with {@code reward} in it. A rat guards the
     * way out beyond that. Content indexes the pack's monsters, riddles or items.
     */
    public static TextySetup corridor(List<Item> floor, MazeMap.Kind kind, int content, Item reward) {
        List<RoomContents> chambers = new ArrayList<>(Collections.nCopies(9, chamber(MazeMap.Kind.EMPTY, 0, floor)));
        chambers.set(1, chamber(kind, content, List.of(reward)));
        chambers.set(2, chamber(MazeMap.Kind.MONSTER, 0, List.of()));
        FloorPlan plan = new FloorPlan(3, List.of(2, 10, 8, 0, 0, 0, 0, 0, 0), 0, 2);
        return new TextySetup(
                Difficulty.NORMAL, PACK, new Maze(plan, chambers, PACK.monsters(), PACK.items(), 1), Marking.LATEST);
    }

    private static RoomContents chamber(MazeMap.Kind kind, int content, List<Item> loot) {
        return new RoomContents(
                kind, content, loot.stream().map(PACK.items()::indexOf).toList(), 0, false);
    }
}
