package parlour.games.texty.engine;

import java.util.Comparator;
import java.util.Optional;

/** Sound play, from what a player can see. Mazes are built so that these moves win them. */
public final class Tactics {
    private Tactics() {}

    /** Better gear to put on, if the bag has any. */
    public static Optional<Move> equip(Hero hero) {
        return hero.bag().stream().filter(hero::isOutdoneBy).findFirst().map(Move::use);
    }

    /** Between fights: better gear, or a potion of which nothing would be wasted. */
    public static Optional<Move> prepare(Hero hero) {
        return equip(hero).or(() -> mend(hero));
    }

    /** A potion of which nothing would be wasted. */
    public static Optional<Move> mend(Hero hero) {
        return bestPotion(hero, hero.maxHp() - hero.hp()).map(Move::use);
    }

    /** Defends when warned, drinks when low, and otherwise attacks. */
    public static Move fight(Hero hero, Sight.Foe foe) {
        return fight(hero, foe, Blows.taken(foe.monster(), hero.protection()));
    }

    /** {@code blow} is what an ordinary turn costs. */
    static Move fight(Hero hero, Sight.Foe foe, int blow) {
        if (foe.windingUp()) {
            return Move.of(Move.Verb.DEFEND);
        }

        Optional<Item> potion =
                hero.hp() <= 2 * blow && hero.hp() < hero.maxHp() ? bestPotion(hero, Monster.MOST) : Optional.empty();
        return potion.filter(item -> item.value() > blow).map(Move::use).orElse(Move.of(Move.Verb.ATTACK));
    }

    private static Optional<Item> bestPotion(Hero hero, int most) {
        return hero.bag().stream()
                .filter(item -> item.kind() == Item.Kind.POTION && item.value() > 0 && item.value() <= most)
                .max(Comparator.comparingInt(Item::value).thenComparing(Item::name));
    }
}
