package parlour.games.texty.engine;

import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Play that answers each trait, from what a player can see. Adventure's mazes are built so that these moves win them. */
public final class AdventureTactics {
    /** A tool is kept unless it would save this many HP. */
    private static final int WORTH_A_TOOL = 5;

    private AdventureTactics() {}

    public static Move fight(Hero hero, Sight.Foe foe) {
        return tool(hero, foe)
                .filter(tool -> foe.begun())
                .or(() -> foe.windingUp()
                        ? Optional.empty()
                        : otherWeapon(hero, foe).or(() -> tool(hero, foe)))
                .map(Move::use)
                .orElseGet(() -> finishes(hero, foe) ? Move.of(Move.Verb.ATTACK) : attackOrMend(hero, foe));
    }

    /** The HP that the fight would cost with the best of the hero's weapons, and the right tool if they have it. */
    public static double cost(Hero hero, Sight.Foe foe) {
        Trait trait = hasTool(hero, foe) ? null : foe.trait();
        return cost(hero, foe, trait, bestWeapon(hero, foe, trait));
    }

    /** The same, with just what is in their hand. */
    public static double costAsArmed(Hero hero, Sight.Foe foe) {
        return cost(hero, foe, foe.trait(), hero.weapon().orElse(null));
    }

    private static Move attackOrMend(Hero hero, Sight.Foe foe) {
        int turn = AdventureBlows.hits(foe.trait(), hero.style())
                        * AdventureBlows.taken(foe.monster(), hero.protection(), hero.style())
                + AdventureBlows.spines(foe.monster(), foe.trait(), hero.style())
                + foe.poison();
        return Tactics.fight(hero, foe, turn);
    }

    /** Whether even the worst blow ends it before the monster can answer. */
    private static boolean finishes(Hero hero, Sight.Foe foe) {
        int least = AdventureBlows.dealt(hero.weapon().orElse(null), foe.trait(), 1);
        return hero.style() != WeaponStyle.HEAVY && (foe.windingUp() ? 2 : 1) * least >= foe.hp();
    }

    private static Optional<Item> tool(Hero hero, Sight.Foe foe) {
        Trait trait = foe.trait();
        if (trait == null || !hasTool(hero, foe) || finishes(hero, foe)) {
            return Optional.empty();
        }
        double saved =
                costAsArmed(hero, foe) - cost(hero, foe, null, hero.weapon().orElse(null));
        return Optional.of(trait.tool().item())
                .filter(tool -> foe.aboutToRun() || foe.guardian() || saved >= WORTH_A_TOOL);
    }

    /** Changing takes a turn once the fight has begun, and must then be worth a blow. */
    private static Optional<Item> otherWeapon(Hero hero, Sight.Foe foe) {
        Item best = bestWeapon(hero, foe, foe.trait());
        double price = foe.begun() ? Blows.taken(foe.monster(), hero.protection()) + foe.poison() + 1 : 0.5;
        return Optional.ofNullable(best)
                .filter(weapon -> cost(hero, foe, foe.trait(), weapon) + price < costAsArmed(hero, foe));
    }

    private static @Nullable Item bestWeapon(Hero hero, Sight.Foe foe, @Nullable Trait trait) {
        return hero.weapons().stream()
                .min(Comparator.comparingDouble(weapon -> cost(hero, foe, trait, weapon)))
                .orElse(null);
    }

    private static boolean hasTool(Hero hero, Sight.Foe foe) {
        return foe.trait() != null && hero.bag().contains(foe.trait().tool().item());
    }

    private static double cost(Hero hero, Sight.Foe foe, @Nullable Trait trait, @Nullable Item weapon) {
        return AdventureBlows.cost(foe, trait, weapon, hero.protection());
    }
}
