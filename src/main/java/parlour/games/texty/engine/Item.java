package parlour.games.texty.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something to carry.
 *
 * @param value the damage a weapon adds, the protection armour gives or the HP a potion heals
 * @param description one sentence, with colour codes; may be empty
 * @param style a weapon's, in Adventure. Null if its pack leaves that to the game.
 */
public record Item(
        String name,
        int value,
        Kind kind,
        String description,
        @Nullable WeaponStyle style) {
    /** What an item is for. A maze makes its own map or tools, and as many keys as its pack lacks. */
    public enum Kind {
        WEAPON,
        ARMOUR,
        POTION,
        KEY,
        MAP,
        TOOL
    }

    public Item {
        if (name.isBlank() || value < 0 || value > Monster.MOST) {
            throw new IllegalArgumentException("an item needs a “name”, and a “value” from 0 to " + Monster.MOST);
        }
        Objects.requireNonNull(kind);
        Objects.requireNonNull(description);
    }

    public Item(String name, int value, Kind kind, String description) {
        this(name, value, kind, description, null);
    }

    Item withStyle(@Nullable WeaponStyle other) {
        return new Item(name, value, kind, description, other);
    }
}
