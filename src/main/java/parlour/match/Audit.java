package parlour.match;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.Seat;

/** Plays a saved match's inputs again, and finds the first round that comes out differently. */
final class Audit<S, I, E extends Engine<I, E>> {
    private final SavedMatch<S, I, E> saved;
    private final BiFunction<Integer, String, StoreException> fault;
    private int agreed;

    private Audit(SavedMatch<S, I, E> saved, BiFunction<Integer, String, StoreException> fault) {
        this.saved = saved;
        this.fault = fault;
    }

    static <S, I, E extends Engine<I, E>> Audit<S, I, E> ofStored(SavedMatch<S, I, E> saved) {
        return new Audit<>(saved, (round, how) -> new StoreException("trouble.diverged", round, how));
    }

    static <S, I, E extends Engine<I, E>> Audit<S, I, E> ofFile(SavedMatch<S, I, E> saved, Path file) {
        return new Audit<>(saved, (round, how) -> new StoreException("file.altered", file, round, how));
    }

    /** Fails unless the inputs give the saved rounds and result. */
    void check() {
        replay(Match.unsaved(saved.header().plan()), () -> {});
    }

    /** As {@link #check}, taking a match from its first step to where the saved one stands. */
    void replay(Match<S, I, E> match, Runnable afterEachStep) {
        try {
            saved.recording().stream().forEach(run -> {
                List<I> step = decode(run.input());
                for (int i = 0; i < run.times(); i++) {
                    play(match, step);
                    afterEachStep.run();
                }
            });
        } catch (StoreException e) {
            throw e;
        } catch (RuntimeException e) {
            // A setup that no form would give.
            throw diverged(agreed + 1, "unreadable").because(e);
        }
        if (agreed < saved.rounds().size()) {
            throw diverged(agreed + 1, "short");
        }
        match.endAs(saved.standing());
        if (!match.standing().equals(expected())) {
            throw diverged(match.over() ? Math.max(1, agreed) : agreed + 1, "ending");
        }
    }

    private List<I> decode(String input) {
        try {
            return saved.header().rules().decode(input);
        } catch (IllegalArgumentException e) {
            throw fault.apply(
                            agreed + 1,
                            StoreException.phrase("diverged.noInput", input.substring(0, Math.min(input.length(), 40))))
                    .because(e);
        }
    }

    /** Abandoning is done to a stored match, so no replay arrives at it. */
    private Standing expected() {
        Standing claimed = saved.standing();
        return claimed.status() == Status.ABANDONED
                ? new Standing(
                        Status.UNFINISHED,
                        claimed.forfeit(),
                        claimed.steps(),
                        claimed.rounds(),
                        claimed.score(),
                        claimed.checksum())
                : claimed;
    }

    private void play(Match<S, I, E> match, List<I> step) {
        List<Seat> seats = match.awaited();
        if (seats.size() != step.size()) {
            throw diverged(agreed + 1, match.over() ? "over" : "unreadable");
        }
        for (int i = 0; i < seats.size(); i++) {
            match.engine().refusal(seats.get(i), step.get(i)).ifPresent(refusal -> {
                throw fault.apply(agreed + 1, refusal);
            });
        }
        match.apply(step, this::compare);
    }

    private void compare(Event event) {
        if (event instanceof Event.RoundEnded ended) {
            if (agreed == saved.rounds().size()) {
                throw diverged(agreed + 1, "extra");
            }
            if (!saved.rounds().get(agreed).round().equals(ended.round())) {
                throw diverged(agreed + 1, "differs");
            }
            agreed++;
        }
    }

    private StoreException diverged(int round, String how) {
        return fault.apply(round, StoreException.phrase("diverged." + how));
    }
}
