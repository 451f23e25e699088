package parlour.games.texty.engine;

import java.util.Objects;

/**
 * Something to carry.
 *
 * @param value the damage a weapon adds, the protection armour gives or the HP a potion heals
 * @param description one sentence, with colour codes; may be empty
 */
public record Item(String name, int value, Kind kind, String description) {
    /** What an item is for. A maze makes its own map, and as many keys as its pack lacks. */
    public enum Kind {
        WEAPON,
        ARMOUR,
        POTION,
        KEY,
        MAP
    }

    public Item {
        if (name.isBlank() || value < 0 || value > Monster.MOST) {
            throw new IllegalArgumentException("an item needs a “name”, and a “value” from 0 to " + Monster.MOST);
        }
        Objects.requireNonNull(kind);
        Objects.requireNonNull(description);
    }
}
