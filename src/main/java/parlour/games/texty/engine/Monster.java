package parlour.games.texty.engine;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of monster.
 *
 * @param sprite the name of its picture among its pack's sprites
 * @param description one sentence, with colour codes; may be empty
 * @param traits for Adventure, one for each equal share of its HP. Null if its pack leaves that to the game.
 */
public record Monster(
        String name,
        int hp,
        int attack,
        String sprite,
        String description,
        @Nullable List<Trait> traits) {
    public static final int MOST = 9_999;

    public Monster {
        if (name.isBlank() || hp < 1 || hp > MOST || attack < 0 || attack > MOST) {
            throw new IllegalArgumentException(
                    "a monster needs a “name”, an “hp” from 1 to " + MOST + " and an “attack” from 0 to " + MOST);
        }
        Objects.requireNonNull(sprite);
        Objects.requireNonNull(description);
        traits = traits == null ? null : List.copyOf(traits);
    }

    public Monster(String name, int hp, int attack, String sprite, String description) {
        this(name, hp, attack, sprite, description, null);
    }

    /** Its traits in turn; none in Classic. */
    public List<Trait> phases() {
        return Objects.requireNonNullElse(traits, List.of());
    }

    static List<Monster> weakestFirst(Stream<Monster> monsters) {
        return monsters.sorted(Comparator.comparingLong(monster -> (long) monster.hp * (monster.attack + 1)))
                .toList();
    }

    Monster withTraits(@Nullable List<Trait> others) {
        return new Monster(name, hp, attack, sprite, description, others);
    }

    Monster withStrength(int otherHp, int otherAttack) {
        return new Monster(name, Math.min(MOST, otherHp), Math.min(MOST, otherAttack), sprite, description, traits);
    }

    /** One that any blow fells, for a maze whose pack has nothing weak enough. */
    Monster feeble() {
        return withStrength(1, 0).withTraits(null);
    }
}
