package parlour.games.rps.bot.oracle;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import parlour.games.rps.bot.Anchor;
import parlour.games.rps.bot.Clue;
import parlour.games.rps.bot.Cue;

/** A way to sort moments into situations, and to measure the throw that follows. */
final class Context {
    /** The situation before there have been enough rounds to read one. */
    static final int UNKNOWN = -1;

    private final Anchor anchor;
    private final Cue[] cues;
    private final int[] ago;
    private final int roundsNeeded;

    /** A cue that is named again is read one round further back. */
    Context(Anchor anchor, Cue... cues) {
        this.anchor = anchor;
        this.cues = cues.clone();
        ago = new int[cues.length];
        int needed = anchor == Anchor.NONE ? 0 : 1;
        for (int i = 0; i < cues.length; i++) {
            ago[i] = Collections.frequency(List.of(cues).subList(0, i), cues[i]);
            boolean step = cues[i] == Cue.THEIR_STEP || cues[i] == Cue.OWN_STEP;
            needed = Math.max(needed, ago[i] + (step ? 2 : 1));
        }
        roundsNeeded = needed;
    }

    Anchor anchor() {
        return anchor;
    }

    int situations() {
        return Arrays.stream(cues).mapToInt(cue -> 3).reduce(1, Math::multiplyExact);
    }

    /** The cues' values as the digits of a number in base three. */
    int situation(RecentRounds past) {
        if (past.known() < roundsNeeded) {
            return UNKNOWN;
        }
        int number = 0;
        for (int i = 0; i < cues.length; i++) {
            number = number * 3 + past.read(cues[i], ago[i]);
        }
        return number;
    }

    /** How far a throw would stand from the anchor. */
    int steps(RecentRounds past, int shape) {
        return RecentRounds.steps(past.origin(anchor), shape);
    }

    List<Clue.Sign> describe(RecentRounds past) {
        return Arrays.stream(cues)
                .distinct()
                .sorted()
                .map(cue -> sign(cue, past))
                .toList();
    }

    private Clue.Sign sign(Cue cue, RecentRounds past) {
        int depth = Collections.frequency(List.of(cues), cue);
        return new Clue.Sign(
                cue,
                IntStream.rangeClosed(1, depth)
                        .mapToObj(i -> past.read(cue, depth - i))
                        .toList());
    }
}
