package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The player's health and belongings. Only the engine can change them. */
public final class Hero {
    private final List<Item> bag = new ArrayList<>();
    private int hp = Blows.HERO_HP;
    private @Nullable Item weapon;
    private @Nullable Item armour;

    Hero() {}

    public int hp() {
        return hp;
    }

    public int maxHp() {
        return Blows.HERO_HP;
    }

    public Optional<Item> weapon() {
        return Optional.ofNullable(weapon);
    }

    public Optional<Item> armour() {
        return Optional.ofNullable(armour);
    }

    /** What is carried but not equipped. */
    public List<Item> bag() {
        return Collections.unmodifiableList(bag);
    }

    /** The damage that the weapon adds. */
    public int power() {
        return weapon == null ? 0 : weapon.value();
    }

    public int protection() {
        return armour == null ? 0 : armour.value();
    }

    /** Whether the item is a better weapon or better armour than what is equipped. */
    public boolean isOutdoneBy(Item item) {
        return (item.kind() == Item.Kind.WEAPON && item.value() > power())
                || (item.kind() == Item.Kind.ARMOUR && item.value() > protection());
    }

    /** The bag and what is equipped. */
    public List<Item> belongings() {
        return Stream.of(weapon().stream(), armour().stream(), bag.stream())
                .flatMap(items -> items)
                .toList();
    }

    Optional<Item> inBag(String name) {
        return bag.stream().filter(item -> item.name().equals(name)).findFirst();
    }

    void carry(Item item) {
        bag.add(item);
    }

    void giveUp(Item item) {
        if (!bag.remove(item)) {
            weapon = item.equals(weapon) ? null : weapon;
            armour = item.equals(armour) ? null : armour;
        }
    }

    /** Drinks or equips an item from the bag. */
    TextyEvent use(String name) {
        Item item = inBag(name).orElseThrow();
        bag.remove(item);
        if (item.kind() == Item.Kind.POTION) {
            int healed = Math.min(item.value(), maxHp() - hp);
            hp += healed;
            return new TextyEvent.Healed(healed);
        }
        if (item.kind() == Item.Kind.WEAPON) {
            weapon().ifPresent(bag::add);
            weapon = item;
        } else {
            armour().ifPresent(bag::add);
            armour = item;
        }
        return new TextyEvent.Equipped(item);
    }

    /** Returns the HP really lost. */
    int hurt(int damage) {
        int lost = Math.min(hp, damage);
        hp -= lost;
        return lost;
    }

    Hero copy() {
        Hero copy = new Hero();
        copy.bag.addAll(bag);
        copy.hp = hp;
        copy.weapon = weapon;
        copy.armour = armour;
        return copy;
    }

    /** Forgets spare gear, which keeps a stand-in's bag from growing with the maze. */
    void travelLight() {
        bag.removeIf(item -> item.kind() != Item.Kind.POTION);
    }
}
