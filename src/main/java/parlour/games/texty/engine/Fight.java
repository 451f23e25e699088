package parlour.games.texty.engine;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlour.core.Event;

/** One monster, and the blows traded with it. Its luck depends on its room alone, not on what was fought before. */
interface Fight {
    /** How often a monster winds up in place of an ordinary blow. */
    int WIND_UP_PERCENT = 30;

    /** A blow that was wound up counts this many times. */
    int HEAVY_TIMES = 3;

    Sight.Foe foe();

    boolean won();

    /** Whether the monster has run away. */
    default boolean gone() {
        return false;
    }

    /** The hero's turn and the monster's. Whatever the hero {@code used} has had its effect on the hero already. */
    void exchange(Hero hero, Move.Verb verb, @Nullable Item used, Consumer<Event> events);

    /** Backing out before the fight has begun is free. After that, the monster gets a blow at the hero's back. */
    void flee(Hero hero, Consumer<Event> events);

    /** The HP that the hero has lost to it since this was last asked. */
    int takeToll();

    Fight copy();

    /** Plays it out for a maze's stand-in, and says whether they came through. */
    default boolean survivedBy(Hero hero, BiFunction<Hero, Sight.Foe, Move> tactics, int mostTurns) {
        for (int turn = 0; turn < mostTurns && hero.hp() > 0 && !won() && !gone(); turn++) {
            Move move = tactics.apply(hero, foe());
            Item used = move.verb() == Move.Verb.USE ? hero.inBag(move.what()).orElseThrow() : null;
            if (used != null) {
                hero.use(used.name());
            }
            exchange(hero, move.verb(), used, event -> {});
        }
        return hero.hp() > 0 && (won() || gone());
    }
}
