package parlour.games.rps.bot;

import java.util.List;
import parlour.games.rps.engine.RpsInput;
import parlour.games.rps.engine.Step;
import parlour.games.rps.engine.Throw;

/** What one model had seen, as it bears on the expected throw. */
public sealed interface Clue {
    /** Over the whole match, the person made this move so many times out of so many in this situation. */
    record Counted(List<Sign> situation, Anchor anchor, int steps, int times, int outOf) implements Clue {}

    /** As {@link Counted}, over the last few times that the situation arose. */
    record Recent(List<Sign> situation, Anchor anchor, int steps, int times, int outOf) implements Clue {}

    /** The person has made this move of late, by a memory that fades. */
    record Fading(List<Sign> situation, Anchor anchor, int steps) implements Clue {}

    /** People in general make this step in this situation, this often. */
    record Common(List<Sign> situation, Step step, double chance) implements Clue {}

    /** A simple counter expected this of one player, and the person's throw tends to stand a step from its guess. */
    record Countable(RpsInput.Side whose, Throw guess, Step step) implements Clue {}

    /** The last rounds had happened before, and one player's next throw then was {@code sequel}. */
    record Repeat(int rounds, RpsInput.Side whose, Throw sequel, Step step) implements Clue {}

    /** The simple strategy that has lately done best against the computer called for this. */
    record Rewarded(Throw guess, Step step) implements Clue {}

    /** What a cue read in the last rounds, oldest first. */
    record Sign(Cue cue, List<Integer> values) {}
}
