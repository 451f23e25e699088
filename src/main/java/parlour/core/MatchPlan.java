package parlour.core;

import java.util.Optional;

/**
 * All that is chosen before a match starts.
 *
 * @param seedText the text that the seed was made from, or an empty string if it was given as a number
 * @param ownership empty for a match that is played for its own sake
 */
public record MatchPlan<S, I, E extends Engine<I, E>>(
        Rules<S, I, E> rules, S setup, Lineup lineup, long seed, String seedText, Optional<Ownership> ownership) {
    public MatchPlan {
        if (lineup.players().size() != rules.seats()) {
            throw new IllegalArgumentException("This mode is for " + rules.seats());
        }
    }

    public MatchPlan<S, I, E> withLineup(Lineup other) {
        return new MatchPlan<>(rules, setup, other, seed, seedText, ownership);
    }

    public MatchPlan<S, I, E> withSeedText(String text) {
        return new MatchPlan<>(rules, setup, lineup, seed, text, ownership);
    }

    public MatchPlan<S, I, E> ownedBy(Ownership owner) {
        return new MatchPlan<>(rules, setup, lineup, seed, seedText, Optional.of(owner));
    }

    /** As a player would type it. */
    public String seedAsTyped() {
        return seedText.isEmpty() ? Long.toString(seed) : seedText;
    }

    /** The same choices on another seed, with no owner. */
    public MatchPlan<S, I, E> reseeded(long other) {
        return rules.reseeded(this, other);
    }
}
