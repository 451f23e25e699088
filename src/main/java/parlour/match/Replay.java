package parlour.match;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import parlour.core.Engine;

/** A stored match being watched. It feeds the recorded inputs to a match that writes nowhere. */
public final class Replay<S, I, E extends Engine<I, E>> {
    /** A jump plays on from the snapshot before it, so it costs at most this share of the match. */
    private static final int SNAPSHOTS = 100;

    private final Standing ending;
    private final List<List<I>> inputs;

    /** For each run of inputs, the step at which it ends. */
    private final long[] runEnds;

    private final List<Long> roundEnds = new ArrayList<>();
    private final NavigableMap<Long, Match<S, I, E>> snapshots = new TreeMap<>();
    private Match<S, I, E> match;

    /** Plays the match through once, so build it off the FX thread. Fails if it no longer gives its rounds. */
    public Replay(SavedMatch<S, I, E> saved) {
        ending = saved.standing();

        match = new Match<>(saved.header(), Journal.NOWHERE, Clock.systemUTC(), saved.playedAt());
        snapshots.put(0L, match.snapshot());
        long interval = saved.recording().steps() / SNAPSHOTS + 1;
        Audit.ofStored(saved).replay(match, () -> note(interval));

        List<Recording.Run> runs = saved.recording().runs();
        Map<String, List<I>> decoded = new HashMap<>();
        inputs = runs.stream()
                .map(run -> decoded.computeIfAbsent(run.input(), saved.header().rules()::decode))
                .toList();
        runEnds = runs.stream().mapToLong(Recording.Run::times).toArray();
        Arrays.parallelPrefix(runEnds, Long::sum);
        seek(0);
    }

    /** The match as of the present step. A {@link #seek} replaces it. */
    public Match<S, I, E> match() {
        return match;
    }

    public long step() {
        return match.steps();
    }

    /** How many steps there are. */
    public long length() {
        return ending.steps();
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
        long target = Math.min(length(), step() + steps);
        int found = Arrays.binarySearch(runEnds, step());
        for (int run = found >= 0 ? found + 1 : -found - 1; step() < target; run++) {
            for (long left = Math.min(target, runEnds[run]) - step(); left > 0; left--) {
                inputs.get(run).forEach(match::play);
            }
        }
        if (step() == length()) {
            match.endAs(ending);
        }
    }

    /** Jumps to a step with a new match, which no one is listening to yet. */
    public void seek(long target) {
        long wanted = Math.max(0, target);
        match = snapshots.floorEntry(wanted).getValue().snapshot();
        advance(wanted - step());
    }

    private void note(long interval) {
        while (roundEnds.size() < match.rounds()) {
            roundEnds.add(step());
        }
        if (step() % interval == 0) {
            snapshots.put(step(), match.snapshot());
        }
    }
}
