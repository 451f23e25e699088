package parlour.match;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.MatchPlan;
import parlour.core.Outcome;
import parlour.core.Round;
import parlour.core.Rules;
import parlour.core.Seat;

/** A match in play, of any game. It checks each input, applies each step, records it, and then tells its listeners. */
public final class Match<S, I, E extends Engine<I, E>> implements AutoCloseable {
    private final Header<S, I, E> header;
    private final Journal journal;
    private final Clock clock;
    private final E engine;
    private final Capacity<List<I>> capacity;
    private final Recorder<List<I>> recorder;
    private final List<Round> unsavedRounds = new ArrayList<>();
    private final List<Consumer<Event>> listeners = new CopyOnWriteArrayList<>();

    /** Inputs that wait for another seat's, to be played with it as one step. */
    private final Map<Seat, I> held = new EnumMap<>(Seat.class);

    private Status status = Status.UNFINISHED;
    private boolean forfeited;
    private Instant savedAt;
    private boolean closed;

    /** At its first step, having written nothing. {@code savedAt} is the earliest time that it may record. */
    Match(Header<S, I, E> header, Journal journal, Clock clock, Instant savedAt) {
        this(
                header,
                journal,
                clock,
                header.rules().start(header.setup(), header.seed()),
                new Capacity<>(header.rules()::encode));
        this.savedAt = savedAt;
    }

    private Match(Header<S, I, E> header, Journal journal, Clock clock, E engine, Capacity<List<I>> capacity) {
        this.header = header;
        this.journal = journal;
        this.clock = clock;
        this.engine = engine;
        this.capacity = capacity;
        recorder = new Recorder<>(header.rules()::encode);
        savedAt = header.startedAt();
    }

    public static <S, I, E extends Engine<I, E>> Match<S, I, E> start(
            Header<S, I, E> header, Journal journal, Clock clock) {
        Match<S, I, E> match = new Match<>(header, journal, clock, header.startedAt());
        match.save();
        return match;
    }

    /** A match that is stored nowhere, for a simulation or a try-out. */
    public static <S, I, E extends Engine<I, E>> Match<S, I, E> unsaved(MatchPlan<S, I, E> plan) {
        return start(new Header<>("unsaved", plan, Instant.EPOCH), Journal.NOWHERE, Clock.systemUTC());
    }

    /** Plays the recorded inputs again, and fails with {@link StoreException} if they lead anywhere new. */
    public static <S, I, E extends Engine<I, E>> Match<S, I, E> resume(
            SavedMatch<S, I, E> saved, Journal journal, Clock clock) {
        Match<S, I, E> match = new Match<>(saved.header(), journal, clock, saved.playedAt());
        Audit.ofStored(saved).replay(match, () -> {});
        return match;
    }

    /** The seats whose inputs the next step still lacks, in order. None once the match is over or closed. */
    public List<Seat> awaited() {
        if (over() || closed) {
            return List.of();
        }
        List<Seat> toAct = engine.toAct();
        return held.isEmpty()
                ? toAct
                : toAct.stream().filter(seat -> !held.containsKey(seat)).toList();
    }

    /** Takes a seat's input, and plays the step once it has them all. Or changes nothing, and says why not. */
    public Optional<String> play(Seat seat, I input) {
        if (over() || closed) {
            return Optional.of("the match is over");
        }
        List<Seat> toAct = engine.toAct();
        Optional<String> refusal = toAct.contains(seat) && !held.containsKey(seat)
                ? engine.refusal(seat, input)
                : Optional.of("it is not that seat's turn");
        if (refusal.isEmpty()) {
            held.put(seat, input);
            if (held.size() == toAct.size()) {
                List<I> step = List.copyOf(held.values());
                held.clear();
                playStep(step);
            }
        }
        return refusal;
    }

    /** Plays for the first seat that is awaited. */
    public Optional<String> play(I input) {
        List<Seat> awaited = awaited();
        return play(awaited.isEmpty() ? Seat.ONE : awaited.get(0), input);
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

    /** The seat gives the match up and loses it, whatever the score. Does nothing once it is over. */
    public void forfeit(Seat seat) {
        if (!header.lineup().seats().contains(seat)) {
            throw new IllegalArgumentException("No one has seat " + seat.number());
        }
        if (!over() && !closed) {
            status = Status.of(Outcome.wonBy(seat.other()));
            forfeited = true;
            save();
        }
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

    public void stopListening(Consumer<Event> listener) {
        listeners.remove(listener);
    }

    public Header<S, I, E> header() {
        return header;
    }

    /** This match with its types, for code that knows which rules it is played under. */
    @SuppressWarnings("unchecked") // The class of the rules fixes all three types, and is checked.
    public <T, J, F extends Engine<J, F>> Match<T, J, F> as(Class<? extends Rules<T, J, F>> rules) {
        if (!rules.isInstance(header.rules())) {
            throw new IllegalArgumentException(header.rules().key() + " is not " + rules.getSimpleName());
        }
        return (Match<T, J, F>) (Match<?, ?, ?>) this;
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

    public long steps() {
        return capacity.steps();
    }

    public int rounds() {
        return capacity.rounds();
    }

    public Standing standing() {
        return new Standing(status, forfeited, steps(), rounds(), engine.score(), engine.checksum());
    }

    /** The match as of its last step, with no listeners, and stored nowhere. */
    Match<S, I, E> snapshot() {
        Match<S, I, E> copy = new Match<>(header, Journal.NOWHERE, clock, engine.copy(), capacity.copy());
        copy.status = status;
        copy.forfeited = forfeited;
        return copy;
    }

    /** Applies a step that has been checked, without recording it or telling the listeners. */
    void apply(List<I> step, Consumer<Event> events) {
        engine.apply(step, event -> {
            if (event instanceof Event.RoundEnded ended) {
                capacity.addRound(ended.round());
            }
            events.accept(event);
        });
        capacity.addStep(step);
        engine.outcome().ifPresent(outcome -> status = Status.of(outcome));
        if (full()) {
            status = Status.of(engine.score().leader());
        }
    }

    /** Repeats an ending that the players chose, which is not among the inputs. One that they could not is ignored. */
    void endAs(Standing recorded) {
        Outcome outcome = recorded.status().outcome().orElse(null);
        if (outcome == null || over()) {
            return;
        }
        boolean loserWasSeated = outcome.winner()
                .map(Seat::other)
                .filter(header.lineup().seats()::contains)
                .isPresent();
        if (recorded.forfeit() && loserWasSeated) {
            status = recorded.status();
            forfeited = true;
        } else if (engine.endless()) {
            status = Status.of(engine.score().leader());
        }
    }

    private void playStep(List<I> step) {
        List<Event> events = new ArrayList<>();
        apply(step, events::add);
        recorder.add(step);
        for (Event event : events) {
            if (event instanceof Event.RoundEnded ended) {
                unsavedRounds.add(ended.round());
            }
        }
        if (over()
                || !unsavedRounds.isEmpty()
                || recorder.waiting() >= header.rules().stepsPerSave()) {
            save();
        }
        events.forEach(event -> listeners.forEach(listener -> listener.accept(event)));
    }

    private void save() {
        // A clock that is set back must not reorder the rounds.
        savedAt = Collections.max(List.of(savedAt, clock.instant()));
        List<TimedRound> rounds = unsavedRounds.stream()
                .map(round -> new TimedRound(round, savedAt))
                .toList();
        unsavedRounds.clear();
        journal.write(new Progress(header, savedAt, recorder.take(), rounds, standing()));
    }
}
