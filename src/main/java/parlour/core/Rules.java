package parlour.core;

import java.util.List;
import java.util.Optional;

/**
 * One mode of a game under one version of its rules, and how its matches are written down.
 *
 * @param <S> the setup: a record of all that is chosen before play except the players, stored as JSON under its
 *     component names. A component named {@code pack} is stored once for all the matches that share it.
 * @param <I> one seat's input
 * @param <E> the engine
 */
public interface Rules<S, I, E extends Engine<I, E>> {
    RulesKey key();

    /** How many play: one or two. */
    default int seats() {
        return 2;
    }

    Class<S> setupType();

    E start(S setup, long seed);

    /** The computer player that these parameters describe, ready to play on from the engine's state. */
    Agent<I> computer(Player player, Seat seat, E engine, long seed);

    /** The facts that each round carries, in order. */
    List<Detail> details();

    /** One step's inputs as one line of text, the same in every locale. */
    String encode(List<I> inputs);

    /** Reverses {@link #encode}, throwing {@link IllegalArgumentException} for any other text. */
    List<I> decode(String text);

    /** The same choices on another seed. Rules that draw part of the plan from the seed override this. */
    default MatchPlan<S, I, E> reseeded(MatchPlan<S, I, E> plan, long seed) {
        return plan(plan.setup(), plan.lineup(), seed);
    }

    /** Whether a fresh seed is to be chosen by {@link #following}. */
    default boolean followsLastMatch() {
        return false;
    }

    /** The plan on a seed that suits it better, given that of the last match under these rules. */
    default MatchPlan<S, I, E> following(MatchPlan<S, I, E> plan, long lastSeed) {
        return plan;
    }

    /** Why Parlour could not have made this plan, naming the match file's field, or empty if it could. */
    default Optional<String> refusal(MatchPlan<S, I, E> plan) {
        return Optional.empty();
    }

    /** How many steps may wait unsaved inside a round. */
    default int stepsPerSave() {
        return 1;
    }

    default MatchPlan<S, I, E> plan(S setup, Lineup lineup, long seed) {
        return new MatchPlan<>(this, setup, lineup, seed, "", Optional.empty());
    }
}
