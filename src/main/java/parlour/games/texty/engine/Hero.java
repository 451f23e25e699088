package parlour.games.texty.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.core.Event;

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

    public @Nullable WeaponStyle style() {
        return weapon == null ? null : weapon.style();
    }

    /** The one in hand first. */
    public List<Item> weapons() {
        return belongings().stream()
                .filter(item -> item.kind() == Item.Kind.WEAPON)
                .toList();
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

    /** Whether it is anything but gear of which the hero has the equal, in the same style. */
    boolean lacks(Item item) {
        return counterpart(item).map(own -> own.value() < item.value()).orElse(true);
    }

    /** As Adventure gives it: an upgrade takes the place of what it beats, and gear that is none turns out to be oil. */
    void receive(Item found, Consumer<Event> events) {
        Item item = lacks(found) ? found : Tool.OIL.item();
        counterpart(item).ifPresent(this::giveUp);
        bag.add(item);
        boolean worn = item.kind() == Item.Kind.ARMOUR || (item.kind() == Item.Kind.WEAPON && weapon == null);
        events.accept(worn ? use(item.name()) : new TextyEvent.Gained(item));
    }

    private Optional<Item> counterpart(Item item) {
        return belongings().stream()
                .filter(own -> own.kind() == item.kind() && own.style() == item.style())
                .filter(own -> own.kind() == Item.Kind.WEAPON || own.kind() == Item.Kind.ARMOUR)
                .findFirst();
    }

    void giveUp(Item item) {
        if (!bag.remove(item)) {
            weapon = item.equals(weapon) ? null : weapon;
            armour = item.equals(armour) ? null : armour;
        }
    }

    /** Drinks, equips or spends an item from the bag. */
    TextyEvent use(String name) {
        Item item = inBag(name).orElseThrow();
        bag.remove(item);
        if (item.kind() == Item.Kind.TOOL) {
            return new TextyEvent.Spent(item);
        }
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
