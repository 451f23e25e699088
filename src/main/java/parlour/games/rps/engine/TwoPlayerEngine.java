package parlour.games.rps.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.core.Checksum;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.Outcome;
import parlour.core.Score;
import parlour.core.Seat;

/** A match between two people. Both act in each step, so neither throw is known until both are made. */
public final class TwoPlayerEngine implements Engine<Throw, TwoPlayerEngine> {
    private final RpsSetup setup;
    private final List<Showdown> rounds = new ArrayList<>();
    private Checksum throwsMade = new Checksum();
    private Score score = Score.NIL;

    public TwoPlayerEngine(RpsSetup setup) {
        this.setup = setup;
    }

    @Override
    public TwoPlayerEngine copy() {
        TwoPlayerEngine copy = new TwoPlayerEngine(setup);
        copy.rounds.addAll(rounds);
        copy.throwsMade = throwsMade.copy();
        copy.score = score;
        return copy;
    }

    @Override
    public List<Seat> toAct() {
        return Seat.BOTH;
    }

    @Override
    public Optional<String> refusal(Seat seat, Throw shape) {
        return Optional.empty();
    }

    @Override
    public void apply(List<Throw> shapes, Consumer<Event> events) {
        Showdown round = new Showdown(rounds.size() + 1, shapes.get(0), shapes.get(1), score);
        rounds.add(round);
        shapes.forEach(throwsMade::add);
        score = round.after();
        events.accept(round);
    }

    @Override
    public Score score() {
        return score;
    }

    @Override
    public Optional<Outcome> outcome() {
        return setup.outcome(score);
    }

    @Override
    public boolean endless() {
        return setup.firstTo() == RpsSetup.ENDLESS;
    }

    @Override
    public long checksum() {
        return throwsMade.value();
    }

    /** Oldest first. */
    public List<Showdown> rounds() {
        return Collections.unmodifiableList(rounds);
    }
}
