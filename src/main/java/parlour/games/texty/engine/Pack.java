package parlour.games.texty.engine;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The content that a maze is built from.
 *
 * @param rooms descriptions of rooms, with colour codes
 * @param sprites by name: every monster's, the riddler's and the lock's
 */
public record Pack(
        List<Monster> monsters,
        List<Item> items,
        List<Riddle> riddles,
        List<String> rooms,
        Map<String, Sprite> sprites) {
    public Pack {
        monsters = List.copyOf(monsters);
        items = List.copyOf(items);
        riddles = List.copyOf(riddles);
        rooms = List.copyOf(rooms);
        sprites = Collections.unmodifiableMap(new TreeMap<>(sprites));
    }

    /** The items of one kind, the least valuable first. */
    public List<Item> items(Item.Kind kind) {
        return items.stream()
                .filter(item -> item.kind() == kind)
                .sorted(Comparator.comparingInt(Item::value))
                .toList();
    }

    /** Whether a newcomer with the pack's best gear can beat its weakest monster. Without that no maze can be won. */
    public boolean hasABeatableMonster() {
        int weapon =
                items(Item.Kind.WEAPON).stream().mapToInt(Item::value).max().orElse(0);
        int armour =
                items(Item.Kind.ARMOUR).stream().mapToInt(Item::value).max().orElse(0);
        return monsters.stream().anyMatch(monster -> Blows.fairFight(monster, weapon, armour));
    }
}
