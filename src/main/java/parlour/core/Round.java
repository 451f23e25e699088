package parlour.core;

import java.util.List;

/**
 * What the history keeps of one round, in any game.
 *
 * @param number counted from 1
 * @param score the totals after the round
 * @param facts one for each of its {@link Rules#details()}
 */
public record Round(int number, Outcome outcome, Score score, List<Fact> facts) {
    public Round {
        facts = List.copyOf(facts);
    }
}
