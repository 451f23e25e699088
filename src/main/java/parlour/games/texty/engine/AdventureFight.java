package parlour.games.texty.engine;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlour.core.Event;
import parlour.core.Rng;

/** A fight in Adventure, where the monster's trait and the hero's weapon change what each turn does. */
final class AdventureFight implements Fight {
    private final Monster monster;
    private final boolean guardian;
    private final Rng rng;
    private int hp;
    private int phase;
    private boolean countered;
    private boolean begun;
    private boolean met;
    private boolean windingUp;
    private boolean aboutToRun;
    private boolean gone;
    private @Nullable Item stolen;
    private int poison;
    private int inflicted;

    AdventureFight(Monster monster, long luck, int room, boolean guardian) {
        this(monster, guardian, Rng.stream(luck + room, "texty adventure fight"));
    }

    private AdventureFight(Monster monster, boolean guardian, Rng rng) {
        this.monster = monster;
        this.guardian = guardian;
        this.rng = rng;
        hp = monster.hp();
    }

    @Override
    public Fight copy() {
        AdventureFight copy = new AdventureFight(monster, guardian, rng.copy());
        copy.hp = hp;
        copy.phase = phase;
        copy.countered = countered;
        copy.begun = begun;
        copy.met = met;
        copy.windingUp = windingUp;
        copy.aboutToRun = aboutToRun;
        copy.gone = gone;
        copy.stolen = stolen;
        copy.poison = poison;
        copy.inflicted = inflicted;
        return copy;
    }

    @Override
    public Sight.Foe foe() {
        return new Sight.Foe(monster, hp, windingUp, guardian, begun, trait(), aboutToRun, poison);
    }

    @Override
    public boolean won() {
        return hp == 0;
    }

    @Override
    public boolean gone() {
        return gone;
    }

    /** Until the hero starts it, the monster waits: choosing a weapon or drinking is free. */
    @Override
    public void exchange(Hero hero, Move.Verb verb, @Nullable Item used, Consumer<Event> events) {
        Tool tool = used == null ? null : Tool.of(used).orElse(null);
        begun |= verb == Move.Verb.ATTACK || verb == Move.Verb.DEFEND || tool != null;
        if (!begun) {
            return;
        }
        if (verb == Move.Verb.ATTACK) {
            attack(hero, events);
        } else if (tool == null || !counters(tool, events)) {
            answer(hero, verb == Move.Verb.DEFEND, events);
        }
        met = true;
        if (goesOn(hero) && poison > 0) {
            hurt(hero, TextyEvent.Harm.POISON, poison, events);
        }
        if (won() && stolen != null) {
            hero.carry(stolen);
            events.accept(new TextyEvent.Gained(stolen));
        }
    }

    @Override
    public void flee(Hero hero, Consumer<Event> events) {
        if (begun) {
            wound(hero, blow(hero), false, false, events);
        }
        begun = false;
        windingUp = false;
        poison = 0;
    }

    @Override
    public int takeToll() {
        int toll = inflicted;
        inflicted = 0;
        return toll;
    }

    private void attack(Hero hero, Consumer<Event> events) {
        boolean open = windingUp;
        if (hero.style() == WeaponStyle.HEAVY) {
            answer(hero, false, events);
            strike(hero, open, events);
            return;
        }
        strike(hero, open, events);
        if (hero.style() == WeaponStyle.LONG && !met && goesOn(hero)) {
            note(TextyEvent.Incident.HELD_OFF, events);
        } else {
            answer(hero, false, events);
        }
    }

    /** A monster that is winding up is {@code open}, and takes double. */
    private void strike(Hero hero, boolean open, Consumer<Event> events) {
        if (!goesOn(hero)) {
            return;
        }
        if (AdventureBlows.dodges(trait(), hero.style()) && rng.below(2) == 0) {
            note(TextyEvent.Incident.DODGED, events);
            return;
        }
        int spines = AdventureBlows.spines(monster, trait(), hero.style());
        int blow = AdventureBlows.dealt(hero.weapon().orElse(null), trait(), rng.between(1, Blows.FIST));
        damage(open ? 2 * blow : blow, events);
        if (spines > 0) {
            // A blow that ends the fight is never the hero's last too.
            hurt(hero, TextyEvent.Harm.SPINES, won() ? Math.min(spines, hero.hp() - 1) : spines, events);
        }
    }

    /** Says whether it was the tool for this trait. */
    private boolean counters(Tool tool, Consumer<Event> events) {
        Trait trait = trait();
        boolean right = trait != null && trait.tool() == tool;
        if (right) {
            countered = true;
            windingUp = false;
            aboutToRun = false;
            poison = 0;
            events.accept(new TextyEvent.Countered(Objects.requireNonNull(trait)));
        }
        if (tool.item().value() > 0) {
            damage(tool.item().value(), events);
        }
        return right;
    }

    private void damage(int blow, Consumer<Event> events) {
        int damage = Math.min(hp, blow);
        hp -= damage;
        events.accept(new TextyEvent.Struck(damage, hp));
        int reached = (monster.hp() - hp) * monster.phases().size() / monster.hp();
        if (!won() && reached > phase) {
            phase = reached;
            countered = false;
            aboutToRun = false;
            events.accept(new TextyEvent.Changed(monster.phases().get(phase)));
        }
    }

    /** The monster's turn. */
    private void answer(Hero hero, boolean blocked, Consumer<Event> events) {
        if (!goesOn(hero)) {
            return;
        }
        int regrown = Math.min(monster.hp() - hp, AdventureBlows.regrowth(monster, trait()));
        if (regrown > 0) {
            hp += regrown;
            events.accept(new TextyEvent.Regrew(regrown));
        }
        if (aboutToRun) {
            gone = true;
        } else if (windingUp) {
            windingUp = false;
            wound(hero, blocked ? 0 : HEAVY_TIMES * blow(hero), true, blocked, events);
        } else if (wantsToRun()) {
            aboutToRun = true;
            note(TextyEvent.Incident.ABOUT_TO_RUN, events);
        } else if (!steals(hero, events) && rng.below(100) < WIND_UP_PERCENT) {
            windingUp = true;
            events.accept(new TextyEvent.WoundUp());
        } else {
            hit(hero, blocked, events);
        }
    }

    private boolean wantsToRun() {
        return (trait() == Trait.THIEVING && stolen != null) || (trait() == Trait.COWARDLY && 2 * hp <= monster.hp());
    }

    private boolean steals(Hero hero, Consumer<Event> events) {
        Optional<Item> best = hero.bag().stream()
                .filter(item -> trait() == Trait.THIEVING && stolen == null)
                .filter(item -> item.kind() == Item.Kind.POTION || item.kind() == Item.Kind.TOOL)
                .max(Comparator.comparingInt(Item::value));
        best.ifPresent(item -> {
            stolen = item;
            hero.giveUp(item);
            events.accept(new TextyEvent.Stole(item));
        });
        return best.isPresent();
    }

    private void hit(Hero hero, boolean blocked, Consumer<Event> events) {
        for (int hit = AdventureBlows.hits(trait(), hero.style()); hit > 0 && hero.hp() > 0; hit--) {
            wound(hero, blocked ? blow(hero) / 2 : blow(hero), false, blocked, events);
        }
        poison += blocked ? 0 : AdventureBlows.venom(monster, trait(), hero.style());
    }

    private int blow(Hero hero) {
        return AdventureBlows.taken(monster, hero.protection(), hero.style());
    }

    private void wound(Hero hero, int damage, boolean heavy, boolean blocked, Consumer<Event> events) {
        int lost = hero.hurt(damage);
        inflicted += lost;
        events.accept(new TextyEvent.Wounded(lost, heavy, blocked, hero.hp()));
    }

    private void hurt(Hero hero, TextyEvent.Harm harm, int damage, Consumer<Event> events) {
        int lost = hero.hurt(damage);
        inflicted += lost;
        events.accept(new TextyEvent.Harmed(harm, lost, hero.hp()));
    }

    private static void note(TextyEvent.Incident incident, Consumer<Event> events) {
        events.accept(new TextyEvent.Noted(incident));
    }

    private boolean goesOn(Hero hero) {
        return hero.hp() > 0 && !won() && !gone;
    }

    private @Nullable Trait trait() {
        return countered || monster.phases().isEmpty() ? null : monster.phases().get(phase);
    }
}
