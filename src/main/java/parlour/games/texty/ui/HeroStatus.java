package parlour.games.texty.ui;

import java.util.List;
import java.util.Optional;
import parlour.core.Event;
import parlour.games.texty.engine.Hero;
import parlour.games.texty.engine.Item;
import parlour.games.texty.engine.TextyEvent;

/** The hero's HP and belongings at one moment, so that the screen can lag the match while a move is being shown. */
record HeroStatus(int hp, int maxHp, Optional<Item> weapon, Optional<Item> armour, List<Item> bag) {
    static HeroStatus of(Hero hero) {
        return new HeroStatus(hero.hp(), hero.maxHp(), hero.weapon(), hero.armour(), List.copyOf(hero.bag()));
    }

    /** With any HP that the event gave or took. */
    HeroStatus after(Event event) {
        int change = 0;
        if (event instanceof TextyEvent.Wounded blow) {
            change = -blow.damage();
        } else if (event instanceof TextyEvent.Harmed harmed) {
            change = -harmed.damage();
        } else if (event instanceof TextyEvent.Healed healed) {
            change = healed.hp();
        }
        return new HeroStatus(Math.max(0, hp + change), maxHp, weapon, armour, bag);
    }
}
