package parlour.games.texty.engine;

import org.jspecify.annotations.Nullable;

/** The arithmetic of a fight in Adventure. A trait is null where the monster has none just now. */
public final class AdventureBlows {
    static final int HEAVY_BONUS = 3;

    private AdventureBlows() {}

    /** All of one attack, on a roll from 1 to {@link Blows#FIST}. */
    static int dealt(@Nullable Item weapon, @Nullable Trait trait, int roll) {
        WeaponStyle style = weapon == null ? null : weapon.style();
        int blow = roll + (weapon == null ? 0 : weapon.value());
        if (style == WeaponStyle.HEAVY) {
            return blow + HEAVY_BONUS;
        }
        int each = style == WeaponStyle.QUICK ? (3 * blow + 2) / 5 : blow;
        return blows(style) * Math.max(1, trait == Trait.ARMOURED ? each / 2 : each);
    }

    static int taken(Monster monster, int armour, @Nullable WeaponStyle style) {
        return Blows.taken(monster, style == WeaponStyle.LONG ? armour - 1 : armour);
    }

    /** How many times the monster hits in an ordinary turn. */
    static int hits(@Nullable Trait trait, @Nullable WeaponStyle style) {
        return trait == Trait.QUICK && style != WeaponStyle.QUICK ? 2 : 1;
    }

    /** What one attack costs the hero. */
    static int spines(Monster monster, @Nullable Trait trait, @Nullable WeaponStyle style) {
        return trait == Trait.SPINY && style != WeaponStyle.LONG ? blows(style) * (monster.attack() / 3 + 1) : 0;
    }

    /** What one bite adds to the poison. */
    static int venom(Monster monster, @Nullable Trait trait, @Nullable WeaponStyle style) {
        return trait == Trait.VENOMOUS && style != WeaponStyle.LONG ? monster.attack() / 4 + 1 : 0;
    }

    /** What the monster heals in a turn. One with phases heals by the share of a phase. */
    static int regrowth(Monster monster, @Nullable Trait trait) {
        return trait == Trait.REGENERATING ? monster.hp() / monster.phases().size() / 7 + 1 : 0;
    }

    static boolean dodges(@Nullable Trait trait, @Nullable WeaponStyle style) {
        return trait == Trait.QUICK && style == WeaponStyle.HEAVY;
    }

    /** The HP that the rest of the fight would cost with this weapon, on average luck and with every heavy blow blocked. */
    public static double cost(Sight.Foe foe, @Nullable Trait trait, @Nullable Item weapon, int armour) {
        Monster monster = foe.monster();
        WeaponStyle style = weapon == null ? null : weapon.style();
        double ordinary = 1 - Fight.WIND_UP_PERCENT / 100.0;
        double turnsEach = 2 - ordinary;
        double gain = dealt(weapon, trait, 2) / (dodges(trait, style) ? 2.0 : 1) - regrowth(monster, trait) * turnsEach;
        if (gain <= 0) {
            return Double.POSITIVE_INFINITY;
        }
        double attacks = Math.max(1, foe.hp() / gain + 0.4);
        double answered =
                attacks - (style == WeaponStyle.HEAVY ? 0 : style == WeaponStyle.LONG && !foe.begun() ? 2 : 1);
        double wounds = Math.max(0, answered) * ordinary;
        return wounds * hits(trait, style) * taken(monster, armour, style)
                + attacks * spines(monster, trait, style)
                + wounds * venom(monster, trait, style) * (answered * turnsEach + 1) / 2;
    }

    private static int blows(@Nullable WeaponStyle style) {
        return style == WeaponStyle.QUICK ? 2 : 1;
    }
}
