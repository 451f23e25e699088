package parlour.games.texty.engine;

/** The arithmetic of a fight. */
public final class Blows {
    public static final int HERO_HP = 50;

    /** A bare hand does from 1 to this much. */
    static final int FIST = 3;

    /** A monster shrugs off one point of every blow for each so many HP that it has when whole. */
    private static final int HP_PER_HIDE = 8;

    private Blows() {}

    static int dealt(Monster monster, int weapon, int roll) {
        return Math.max(0, roll + weapon - monster.hp() / HP_PER_HIDE);
    }

    /** Whether even the best blow with this weapon would do nothing. */
    public static boolean beyond(Monster monster, int weapon) {
        return dealt(monster, weapon, FIST) == 0;
    }

    /** An ordinary blow. Armour never stops all of one. */
    static int taken(Monster monster, int armour) {
        return Math.max((monster.attack() + 3) / 4, monster.attack() - armour);
    }

    /** The HP that beating it would cost with average blows and every heavy one blocked. */
    public static int cost(Monster monster, int hpLeft, int weapon, int armour) {
        int threeBlows = dealt(monster, weapon, 1) + dealt(monster, weapon, 2) + dealt(monster, weapon, FIST);
        return threeBlows == 0 ? Integer.MAX_VALUE : (3 * hpLeft - 1) / threeBlows * taken(monster, armour);
    }

    static boolean fairFight(Monster monster, int weapon, int armour) {
        return cost(monster, monster.hp(), weapon, armour) < HERO_HP;
    }
}
