package parlour.games.rps.bot;

import java.util.List;
import parlour.games.rps.engine.Step;

/** Something that an opponent had seen, which points to the throw that it expected. */
public sealed interface Clue {
    /** Over the whole match, the person made this move so many times out of so many in this situation. */
    record Counted(List<Sign> situation, Anchor anchor, int steps, int times, int outOf) implements Clue {}

    /** As {@link Counted}, over the last few times that the situation arose. */
    record Recent(List<Sign> situation, Anchor anchor, int steps, int times, int outOf) implements Clue {}

    /** The person has made this move more than any other of late, by a memory that fades. */
    record Fading(List<Sign> situation, Anchor anchor, int steps) implements Clue {}

    /** People in general make this step, after rounds like the last two, more often than chance would. */
    record Common(Step step) implements Clue {}

    /** The last rounds had happened before, and the person's next throw then was the expected one. */
    record Repeat(int rounds) implements Clue {}

    /** What a cue read in the last rounds, oldest first. */
    record Sign(Cue cue, List<Integer> values) {}
}
