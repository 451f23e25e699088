package parlour.games.texty.engine;

import java.util.Objects;

/**
 * A kind of monster.
 *
 * @param sprite the name of its picture among its pack's sprites
 * @param description one sentence, with colour codes; may be empty
 */
public record Monster(String name, int hp, int attack, String sprite, String description) {
    public static final int MOST = 9_999;

    public Monster {
        if (name.isBlank() || hp < 1 || hp > MOST || attack < 0 || attack > MOST) {
            throw new IllegalArgumentException(
                    "a monster needs a “name”, an “hp” from 1 to " + MOST + " and an “attack” from 0 to " + MOST);
        }
        Objects.requireNonNull(sprite);
        Objects.requireNonNull(description);
    }
}
