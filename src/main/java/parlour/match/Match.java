package parlour.match;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.Outcome;
import parlour.core.Round;

/** A match in play, of any game. It checks each input, applies it, records it, and then tells its listeners. */
public final class Match<S, I, E extends Engine<I>> implements AutoCloseable {
    private final Header<S, I, E> header;
    private final Journal journal;
    private final Clock clock;
    private final E engine;
    private final Recorder<I> recorder;
    private final Capacity<I> capacity;
    private final List<Round> unsavedRounds = new ArrayList<>();
    private final List<Consumer<Event>> listeners = new ArrayList<>();
    private Status status = Status.UNFINISHED;
    private Instant savedAt = Instant.EPOCH;
    private boolean closed;

    private Match(Header<S, I, E> header, Journal journal, Clock clock) {
        this.header = header;
        this.journal = journal;
        this.clock = clock;
        engine = header.game().start(header.setup(), header.seed());
        recorder = new Recorder<>(header.game()::encode);
        capacity = new Capacity<>(header.game()::encode);
    }

    public static <S, I, E extends Engine<I>> Match<S, I, E> start(
            Header<S, I, E> header, Journal journal, Clock clock) {
        Match<S, I, E> match = new Match<>(header, journal, clock);
        match.save();
        return match;
    }

    /** Plays the recorded inputs again, and fails with {@link StoreException} if they lead anywhere new. */
    public static <S, I, E extends Engine<I>> Match<S, I, E> resume(
            SavedMatch<S, I, E> saved, Journal journal, Clock clock) {
        Match<S, I, E> match = new Match<>(saved.header(), journal, clock);
        saved.recording().stream().forEach(match::replay);
        if (match.capacity.steps() != saved.standing().steps()
                || match.engine.checksum() != saved.standing().checksum()) {
            throw new StoreException("trouble.diverged", match.nextRound(), StoreException.phrase("diverged.ending"));
        }
        match.status = saved.standing().status();
        return match;
    }

    /** Plays the input, or changes nothing and says why it was refused. */
    public Optional<String> play(I input) {
        Optional<String> refusal = refusal(input);
        if (refusal.isPresent()) {
            return refusal;
        }
        List<Event> events = new ArrayList<>();
        apply(input, events::add);
        recorder.add(input);
        for (Event event : events) {
            if (event instanceof Event.RoundEnded ended) {
                unsavedRounds.add(ended.round());
            }
        }
        if (over()
                || !unsavedRounds.isEmpty()
                || recorder.waiting() >= header.game().inputsPerSave()) {
            save();
        }
        events.forEach(event -> listeners.forEach(listener -> listener.accept(event)));
        return Optional.empty();
    }

    /** Ends an endless match in the leader's favour. Does nothing to any other. */
    public void end() {
        if (canEnd()) {
            status = Status.of(engine.score().leader());
            save();
        }
    }

    public boolean canEnd() {
        return engine.endless() && !over() && !closed;
    }

    /** Saves any inputs that are waiting for their round to end. */
    public void flush() {
        if (recorder.waiting() > 0) {
            save();
        }
    }

    /** Saves, and lets the match be continued from elsewhere. */
    @Override
    public void close() {
        if (!closed) {
            flush();
            closed = true;
            journal.release(header.id());
        }
    }

    /** Events reach the listener after they have been handed to the journal. */
    public void listen(Consumer<Event> listener) {
        listeners.add(listener);
    }

    public Header<S, I, E> header() {
        return header;
    }

    /** For reading only: inputs go through {@link #play}. */
    public E engine() {
        return engine;
    }

    public boolean over() {
        return status != Status.UNFINISHED;
    }

    /**
     * Whether the match went to the leader because it had reached its {@link Capacity}. The players have not finished,
     * so the caller starts the next one with {@link Matches#rollOver}.
     */
    public boolean full() {
        return capacity.full() && engine.outcome().isEmpty();
    }

    public Optional<Outcome> outcome() {
        return status.outcome();
    }

    public Standing standing() {
        return new Standing(status, capacity.steps(), capacity.rounds(), engine.score(), engine.checksum());
    }

    private Optional<String> refusal(I input) {
        return over() || closed ? Optional.of("the match is over") : engine.refusal(input);
    }

    private void apply(I input, Consumer<Event> events) {
        engine.apply(input, event -> {
            if (event instanceof Event.RoundEnded ended) {
                capacity.addRound(ended.round());
            }
            events.accept(event);
        });
        capacity.addInput(input);
        engine.outcome().ifPresent(outcome -> status = Status.of(outcome));
        if (full()) {
            status = Status.of(engine.score().leader());
        }
    }

    private int nextRound() {
        return capacity.rounds() + 1;
    }

    private void replay(Recording.Run run) {
        I input;
        try {
            input = header.game().decode(run.input());
        } catch (IllegalArgumentException e) {
            throw new StoreException("trouble.diverged", nextRound(), StoreException.phrase("diverged.unreadable"))
                    .because(e);
        }
        for (int i = 0; i < run.times(); i++) {
            Optional<String> refusal = refusal(input);
            if (refusal.isPresent()) {
                throw new StoreException("trouble.diverged", nextRound(), refusal.get());
            }
            apply(input, event -> {});
        }
    }

    private void save() {
        // A clock that is set back must not reorder the rounds.
        savedAt = Collections.max(List.of(savedAt, clock.instant()));
        journal.write(new Progress(header, savedAt, recorder.take(), unsavedRounds, standing()));
        unsavedRounds.clear();
    }
}
