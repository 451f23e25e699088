package parlour.match;

import java.time.Clock;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.core.Engine;
import parlour.core.Event;

/** A stored match being watched. It feeds the recorded inputs to a match that writes nowhere. */
public final class Replay<S, I, E extends Engine<I>> {

    private final SavedMatch<S, I, E> saved;
    private final List<I> inputs;

    /** For each run of inputs, the step at which it ends. */
    private final long[] runEnds;

    private final List<Long> roundEnds = new ArrayList<>();
    private Match<S, I, E> match;
    private long step;

    /** Plays the match through once to find its rounds, so build it off the FX thread. */
    public Replay(SavedMatch<S, I, E> saved) {
        this.saved = saved;
        List<Recording.Run> runs = saved.recording().runs();
        Map<String, I> decoded = new HashMap<>();
        inputs = runs.stream()
                .map(run -> decoded.computeIfAbsent(run.input(), saved.header().game()::decode))
                .toList();
        runEnds = runs.stream().mapToLong(Recording.Run::times).toArray();
        Arrays.parallelPrefix(runEnds, Long::sum);

        match = fresh();
        match.listen(event -> {
            if (event instanceof Event.RoundEnded) {
                roundEnds.add(step);
            }
        });
        advance(length());
        seek(0);
    }

    /** The match as of the present step. A {@link #seek} replaces it. */
    public Match<S, I, E> match() {
        return match;
    }

    public long step() {
        return step;
    }

    /** How many inputs there are. */
    public long length() {
        return runEnds.length == 0 ? 0 : runEnds[runEnds.length - 1];
    }

    /** The step at which each round ended, in order. */
    public List<Long> roundEnds() {
        return Collections.unmodifiableList(roundEnds);
    }

    /** The step at which a round began, counting rounds from 1. Past the last round, the end. */
    public long startOf(int round) {
        return round <= 1 ? 0 : round - 2 < roundEnds.size() ? roundEnds.get(round - 2) : length();
    }

    /** How many rounds have ended by a step. */
    public int roundsBy(long when) {
        return (int) roundEnds.stream().takeWhile(end -> end <= when).count();
    }

    /** Plays on, with the match's listeners hearing every event. */
    public void advance(long steps) {
        long target = Math.min(length(), step + steps);
        int found = Arrays.binarySearch(runEnds, step);
        for (int run = found >= 0 ? found + 1 : -found - 1; step < target; run++) {
            while (step < Math.min(target, runEnds[run])) {
                step++;
                match.play(inputs.get(run));
            }
        }
        if (step == length() && saved.standing().status().outcome().isPresent()) {
            // The players' own decision to stop is not among the inputs.
            match.end();
        }
    }

    /** Jumps to a step with a new match, which no one is listening to yet. */
    public void seek(long target) {
        match = fresh();
        step = 0;
        advance(Math.max(0, target));
    }

    private Match<S, I, E> fresh() {
        return Match.start(
                saved.header(), Journal.NOWHERE, Clock.fixed(saved.header().startedAt(), ZoneOffset.UTC));
    }
}
