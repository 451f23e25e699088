package parlour.games.texty.bot;

import java.util.Optional;
import parlour.games.texty.engine.AdventureTactics;
import parlour.games.texty.engine.Blows;
import parlour.games.texty.engine.Hero;
import parlour.games.texty.engine.Move;
import parlour.games.texty.engine.Sight;
import parlour.games.texty.engine.Tactics;
import parlour.games.texty.engine.TextyMode;

/** How a scripted player fights. They all explore alike. */
public enum PlayStyle {
    /** In Classic: never defends, drinks or flees. */
    RECKLESS,
    /** In Classic: picks its fights, defends when warned and drinks when low. */
    CAREFUL,
    /** In Adventure: plays as the careful one does, with its highest weapon, and pays no heed to traits or tools. */
    PLAIN,
    /** In Adventure: answers each trait with a weapon or a tool. */
    TACTICAL;

    public static PlayStyle betterIn(TextyMode mode) {
        return mode == TextyMode.ADVENTURE ? TACTICAL : CAREFUL;
    }

    public static PlayStyle weakerIn(TextyMode mode) {
        return mode == TextyMode.ADVENTURE ? PLAIN : RECKLESS;
    }

    Move fight(Hero hero, Sight.Foe foe) {
        return switch (this) {
            case RECKLESS -> Move.of(Move.Verb.ATTACK);
            case CAREFUL, PLAIN -> Tactics.fight(hero, foe);
            case TACTICAL -> AdventureTactics.fight(hero, foe);
        };
    }

    /** Between fights. */
    Optional<Move> prepare(Hero hero) {
        return switch (this) {
            case RECKLESS -> Tactics.equip(hero);
            case CAREFUL, PLAIN -> Tactics.prepare(hero);
            case TACTICAL -> Tactics.mend(hero);
        };
    }

    /** The HP that it expects the fight to cost, or the greatest int if it cannot be won. */
    int cost(Hero hero, Sight.Foe foe) {
        return switch (this) {
            case RECKLESS, CAREFUL -> Blows.cost(foe.monster(), foe.hp(), hero.power(), hero.protection());
            case PLAIN -> (int) AdventureTactics.costAsArmed(hero, foe);
            case TACTICAL -> (int) AdventureTactics.cost(hero, foe);
        };
    }
}
