package parlour.games.texty.engine;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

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

    /** As Classic plays it. */
    Pack withoutTraits() {
        return new Pack(
                monsters.stream().map(monster -> monster.withTraits(null)).toList(),
                items.stream().map(item -> item.withStyle(null)).toList(),
                riddles,
                rooms,
                sprites);
    }

    /** As Adventure plays it: whatever has no trait is dealt one, in turn from the weakest. */
    public Pack withTraits() {
        Map<Monster, Monster> dealtMonsters = new LinkedHashMap<>();
        for (Monster monster : Monster.weakestFirst(monsters.stream().distinct())) {
            Trait dealt = inTurn(Trait.values(), dealtMonsters.size());
            dealtMonsters.put(monster, monster.traits() == null ? monster.withTraits(List.of(dealt)) : monster);
        }
        Map<Item, Item> dealtWeapons = new LinkedHashMap<>();
        for (Item weapon : items(Item.Kind.WEAPON)) {
            WeaponStyle dealt = inTurn(WeaponStyle.values(), dealtWeapons.size());
            dealtWeapons.put(weapon, weapon.style() == null ? weapon.withStyle(dealt) : weapon);
        }
        return new Pack(
                monsters.stream()
                        .map(monster -> dealtMonsters.getOrDefault(monster, monster))
                        .toList(),
                items.stream()
                        .map(item -> dealtWeapons.getOrDefault(item, item))
                        .toList(),
                riddles,
                rooms,
                sprites);
    }

    /** A middling potion. */
    Item prizeForABet() {
        List<Item> potions = items(Item.Kind.POTION).stream()
                .filter(potion -> Stream.of(Tool.values())
                        .noneMatch(tool -> tool.item().name().equals(Answers.plain(potion.name()))))
                .toList();
        return potions.isEmpty() ? Tool.OIL.item() : potions.get(potions.size() / 2);
    }

    private static <T> T inTurn(T[] choices, int turn) {
        return choices[turn % choices.length];
    }
}
