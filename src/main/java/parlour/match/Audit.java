package parlour.match;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import parlour.core.Engine;
import parlour.core.Round;

/** Plays a transcript's inputs through a real {@link Match}, and finds the first round that comes out differently. */
final class Audit<S, I, E extends Engine<I>> implements Journal {
    private final Transcript<S, I, E> transcript;
    private final BiFunction<Integer, String, StoreException> fault;
    private final List<Progress> written = new ArrayList<>();
    private int agreed;

    private Audit(Transcript<S, I, E> transcript, BiFunction<Integer, String, StoreException> fault) {
        this.transcript = transcript;
        this.fault = fault;
    }

    /** The progress that would store this match again. Fails if the history's inputs and rounds disagree. */
    static List<Progress> ofStored(Transcript<?, ?, ?> transcript) {
        return new Audit<>(transcript, (round, how) -> new StoreException("trouble.diverged", round, how)).run();
    }

    static List<Progress> ofFile(Transcript<?, ?, ?> transcript, Object file) {
        return new Audit<>(transcript, (round, how) -> new StoreException("file.altered", file, round, how)).run();
    }

    @Override
    public void write(Progress progress) {
        Instant at = written.isEmpty()
                ? transcript.header().startedAt()
                : written.get(written.size() - 1).at();
        for (Round round : progress.rounds()) {
            if (agreed == transcript.rounds().size()) {
                throw diverged(agreed + 1, "extra");
            }
            Transcript.Entry entry = transcript.rounds().get(agreed);
            if (!entry.round().equals(round)) {
                throw diverged(agreed + 1, "differs");
            }
            at = entry.at();
            agreed++;
        }
        written.add(new Progress(progress.header(), at, progress.inputs(), progress.rounds(), progress.standing()));
    }

    @Override
    public void release(String matchId) {}

    private List<Progress> run() {
        Standing claimed = transcript.saved().standing();
        Standing reached = replay(claimed.status());
        if (agreed < transcript.rounds().size()) {
            throw diverged(agreed + 1, "short");
        }
        boolean abandoned = claimed.status() == Status.ABANDONED && reached.status() == Status.UNFINISHED;
        if (!claimed.equals(abandoned ? reached.with(Status.ABANDONED) : reached)) {
            throw diverged(reached.status() == Status.UNFINISHED ? agreed + 1 : Math.max(1, agreed), "ending");
        }
        // The last write carries the time of the last play, which may be later than the last round's.
        written.add(
                new Progress(transcript.header(), transcript.playedAt(), new Recording(List.of()), List.of(), claimed));
        return written;
    }

    private Standing replay(Status claimed) {
        try {
            Match<S, I, E> match = Match.start(transcript.header(), this, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
            transcript.saved().recording().stream().forEach(run -> play(match, run));
            match.flush();
            Standing reached = match.standing();
            return claimed.outcome().isPresent() && match.canEnd()
                    ? reached.with(Status.of(reached.score().leader()))
                    : reached;
        } catch (StoreException e) {
            throw e;
        } catch (RuntimeException e) {
            // Text that is no input, or a setup that no form would give.
            throw diverged(agreed + 1, "unreadable").because(e);
        }
    }

    private void play(Match<S, I, E> match, Recording.Run run) {
        I input = transcript.header().game().decode(run.input());
        for (int i = 0; i < run.times(); i++) {
            match.play(input).ifPresent(refusal -> {
                throw fault.apply(agreed + 1, refusal);
            });
        }
    }

    private StoreException diverged(int round, String how) {
        return fault.apply(round, StoreException.phrase("diverged." + how));
    }
}
