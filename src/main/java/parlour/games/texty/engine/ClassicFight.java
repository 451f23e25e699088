package parlour.games.texty.engine;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlour.core.Event;
import parlour.core.Rng;

/** A fight in Classic, where the hero strikes and a monster that survives strikes back. */
final class ClassicFight implements Fight {

    private final Monster monster;
    private final boolean guardian;
    private final Rng rng;
    private int hp;
    private boolean windingUp;
    private boolean engaged;
    private int inflicted;

    ClassicFight(Monster monster, long luck, int room, boolean guardian) {
        this.monster = monster;
        this.guardian = guardian;
        rng = Rng.stream(luck + room, "texty fight");
        hp = monster.hp();
    }

    private ClassicFight(ClassicFight other) {
        monster = other.monster;
        guardian = other.guardian;
        rng = other.rng.copy();
        hp = other.hp;
        windingUp = other.windingUp;
        engaged = other.engaged;
        inflicted = other.inflicted;
    }

    @Override
    public Fight copy() {
        return new ClassicFight(this);
    }

    @Override
    public Sight.Foe foe() {
        return new Sight.Foe(monster, hp, windingUp, guardian, engaged, null, false, 0);
    }

    @Override
    public boolean won() {
        return hp == 0;
    }

    @Override
    public void exchange(Hero hero, Move.Verb verb, @Nullable Item used, Consumer<Event> events) {
        engaged = true;
        if (verb == Move.Verb.ATTACK) {
            int damage = Math.min(hp, Blows.dealt(monster, hero.power(), rng.between(1, Blows.FIST)));
            hp -= damage;
            events.accept(new TextyEvent.Struck(damage, hp));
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

    @Override
    public void flee(Hero hero, Consumer<Event> events) {
        if (engaged) {
            wound(hero, Blows.taken(monster, hero.protection()), false, false, events);
        }
        engaged = false;
        windingUp = false;
    }

    @Override
    public int takeToll() {
        int toll = inflicted;
        inflicted = 0;
        return toll;
    }

    private void wound(Hero hero, int damage, boolean heavy, boolean blocked, Consumer<Event> events) {
        int lost = hero.hurt(damage);
        inflicted += lost;
        events.accept(new TextyEvent.Wounded(lost, heavy, blocked, hero.hp()));
    }
}
