package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import parlour.core.Rng;

/** Chooses a maze's items, and makes the keys that its pack lacks. No two of them share a name. */
final class ItemChooser {
    static final Item MAP = new Item("map", 0, Item.Kind.MAP, "");

    private static final List<String> STUFFS = List.of(
            "amber", "brass", "coral", "flint", "glass", "horn", "ivory", "jade", "oak", "pewter", "slate", "tin");
    private static final List<String> SHAPES =
            List.of("moth", "moon", "thorn", "wren", "snail", "bell", "fern", "hare", "star");

    private final Rng rng;
    private final Map<Item.Kind, List<Item>> stock = new EnumMap<>(Item.Kind.class);
    private final Set<String> names = new TreeSet<>();
    private final List<Item> keys;
    private final ShuffleBag madeKeys;
    private int spare;

    /** The game's {@code own} items keep their names, at the cost of any in the pack that share them. */
    ItemChooser(Pack pack, List<Item> own, Rng rng) {
        this.rng = rng;
        own.forEach(item -> names.add(item.name()));
        for (Item.Kind kind : Item.Kind.values()) {
            stock.put(kind, pack.items(kind).stream().filter(this::claimName).toList());
        }
        keys = new ArrayList<>(of(Item.Kind.KEY));
        madeKeys = new ShuffleBag(STUFFS.size() * SHAPES.size(), rng);
    }

    /** A random item, the better the deeper; {@code depth} is from 0 to 100. */
    Optional<Item> any(int depth) {
        Item.Kind kind = rng.pick(
                List.of(Item.Kind.WEAPON, Item.Kind.WEAPON, Item.Kind.ARMOUR, Item.Kind.POTION, Item.Kind.POTION));
        return at(kind, depth).or(() -> at(Item.Kind.WEAPON, depth));
    }

    Optional<Item> at(Item.Kind kind, int depth) {
        List<Item> choices = of(kind);
        return choices.isEmpty() ? Optional.empty() : Optional.of(choices.get(tier(choices.size(), depth, rng)));
    }

    /** One of the humblest that is not of this style. */
    Optional<Item> otherWeapon(Optional<WeaponStyle> style, int depth) {
        List<Item> choices = of(Item.Kind.WEAPON).stream()
                .filter(weapon -> !Optional.ofNullable(weapon.style()).equals(style))
                .toList();
        return choices.isEmpty() ? Optional.empty() : Optional.of(choices.get(tier(choices.size(), depth, rng)));
    }

    Item newKey() {
        if (!keys.isEmpty()) {
            return keys.remove(rng.below(keys.size()));
        }
        while (true) {
            int number = madeKeys.deal();
            String name = STUFFS.get(number % STUFFS.size()) + " " + SHAPES.get(number / STUFFS.size()) + " key";
            // Numbered only if a pack has taken so many of these names that they run out.
            Item key =
                    new Item(spare++ < STUFFS.size() * SHAPES.size() ? name : name + " " + spare, 0, Item.Kind.KEY, "");
            if (claimName(key)) {
                return key;
            }
        }
    }

    /** An index into a list that runs from weak to strong, near the given depth. */
    static int tier(int count, int depth, Rng rng) {
        int percent = Math.max(0, Math.min(99, depth + rng.between(-15, 15)));
        return percent * count / 100;
    }

    private List<Item> of(Item.Kind kind) {
        return stock.getOrDefault(kind, List.of());
    }

    private boolean claimName(Item item) {
        return !Answers.plain(item.name()).isEmpty() && names.add(Answers.plain(item.name()));
    }
}
