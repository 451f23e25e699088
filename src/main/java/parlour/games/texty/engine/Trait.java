package parlour.games.texty.engine;

/** How a monster of Adventure fights, with the weapon and the tool that answer it. */
public enum Trait {
    /** Takes half of any blow but a heavy one. */
    ARMOURED(WeaponStyle.HEAVY, Tool.ACID),
    /** Strikes twice unless a quick weapon parries the second, and dodges half of all heavy blows. */
    QUICK(WeaponStyle.QUICK, Tool.NET),
    /** Each bite makes the poison worse, for as long as the fight lasts. */
    VENOMOUS(WeaponStyle.LONG, Tool.ANTIDOTE),
    /** Hurts whoever hits it from close by. */
    SPINY(WeaponStyle.LONG, Tool.ACID),
    /** Heals on each of its turns. */
    REGENERATING(WeaponStyle.HEAVY, Tool.OIL),
    /** Takes a potion or a tool, and soon runs off with it. */
    THIEVING(WeaponStyle.QUICK, Tool.NET),
    /** Runs off with its prize once it is half dead. */
    COWARDLY(WeaponStyle.QUICK, Tool.NET);

    private final WeaponStyle weapon;
    private final Tool tool;

    Trait(WeaponStyle weapon, Tool tool) {
        this.weapon = weapon;
        this.tool = tool;
    }

    public WeaponStyle weapon() {
        return weapon;
    }

    /** It ends the trait, and costs the monster its turn. */
    public Tool tool() {
        return tool;
    }

    /** Whether it may leave the fight, which no guardian does. */
    public boolean runs() {
        return this == THIEVING || this == COWARDLY;
    }
}
