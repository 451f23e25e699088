package parlour.games.texty.engine;

import java.util.function.Consumer;
import parlour.core.Event;
import parlour.core.Rng;

/** One monster, and the blows traded with it. Its luck depends on its room alone, not on what was fought before. */
final class Fight {
    private static final int HEAVY_TIMES = 3;
    private static final int WIND_UP_PERCENT = 30;

    private final Monster monster;
    private final boolean guardian;
    private final Rng rng;
    private int hp;
    private boolean windingUp;
    private boolean engaged;
    private int inflicted;

    Fight(Monster monster, long luck, int room, boolean guardian) {
        this.monster = monster;
        this.guardian = guardian;
        rng = Rng.stream(luck + room, "texty fight");
        hp = monster.hp();
    }

    Fight(Fight other) {
        monster = other.monster;
        guardian = other.guardian;
        rng = other.rng.copy();
        hp = other.hp;
        windingUp = other.windingUp;
        engaged = other.engaged;
        inflicted = other.inflicted;
    }

    Sight.Foe foe() {
        return new Sight.Foe(monster, hp, windingUp, guardian);
    }

    boolean won() {
        return hp == 0;
    }

    /** The hero's turn, whatever they spent it on, and then the monster's if it lives. */
    void exchange(Hero hero, Move.Verb verb, Consumer<Event> events) {
        engaged = true;
        if (verb == Move.Verb.ATTACK) {
            int damage = Math.min(hp, Blows.dealt(monster, hero.power(), rng.between(1, Blows.FIST)));
            hp -= damage;
            events.accept(new TextyEvent.Struck(damage));
        }
        if (won()) {
            return;
        }
        boolean blocked = verb == Move.Verb.DEFEND;
        int blow = Blows.taken(monster, hero.protection());
        if (windingUp) {
            windingUp = false;
            wound(hero, blocked ? 0 : HEAVY_TIMES * blow, true, blocked, events);
        } else if (rng.below(100) < WIND_UP_PERCENT) {
            windingUp = true;
            events.accept(new TextyEvent.WoundUp());
        } else {
            wound(hero, blocked ? blow / 2 : blow, false, blocked, events);
        }
    }

    /** Backing out before the first blow is free. After it, the monster gets one at the hero's back. */
    void flee(Hero hero, Consumer<Event> events) {
        if (engaged) {
            wound(hero, Blows.taken(monster, hero.protection()), false, false, events);
        }
        engaged = false;
        windingUp = false;
    }

    /** The HP that the hero has lost to it since this was last asked. */
    int takeToll() {
        int toll = inflicted;
        inflicted = 0;
        return toll;
    }

    private void wound(Hero hero, int damage, boolean heavy, boolean blocked, Consumer<Event> events) {
        int lost = hero.hurt(damage);
        inflicted += lost;
        events.accept(new TextyEvent.Wounded(lost, heavy, blocked));
    }
}
