package parlour.games.texty.engine;

import java.util.Optional;
import java.util.stream.Stream;

/** Something to use once in a fight of Adventure. The game makes these, so that any pack has them. */
public enum Tool {
    OIL("lamp oil", 8),
    ACID("acid", 4),
    NET("net", 0),
    ANTIDOTE("antidote", 0);

    private final String itemName;

    /** To any monster, whatever its trait. */
    private final int damage;

    Tool(String itemName, int damage) {
        this.itemName = itemName;
        this.damage = damage;
    }

    public static Optional<Tool> of(Item item) {
        return Stream.of(values()).filter(tool -> tool.item().equals(item)).findFirst();
    }

    public Item item() {
        return new Item(itemName, damage, Item.Kind.TOOL, "");
    }
}
