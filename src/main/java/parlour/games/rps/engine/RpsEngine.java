package parlour.games.rps.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlour.core.Checksum;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.Outcome;
import parlour.core.Score;
import parlour.core.Seat;

/** A match of Scissor Stone Cloth. Chance plays no part here: it belongs to the computer player. */
public final class RpsEngine implements Engine<RpsInput, RpsEngine> {
    private final RpsSetup setup;
    private final List<Exchange> exchanges = new ArrayList<>();
    private final Checksum moves;
    private Score score = Score.NIL;
    private @Nullable Throw faceDown;

    public RpsEngine(RpsSetup setup) {
        this.setup = setup;
        moves = new Checksum();
    }

    private RpsEngine(RpsEngine other) {
        setup = other.setup;
        exchanges.addAll(other.exchanges);
        moves = other.moves.copy();
        score = other.score;
        faceDown = other.faceDown;
    }

    @Override
    public RpsEngine copy() {
        return new RpsEngine(this);
    }

    @Override
    public List<Seat> toAct() {
        return List.of(faceDown == null ? Seat.TWO : Seat.ONE);
    }

    @Override
    public Optional<String> refusal(Seat seat, RpsInput move) {
        if (move.side() == turn()) {
            return Optional.empty();
        }
        return Optional.of(faceDown == null ? "the computer throws first" : "the computer has already thrown");
    }

    @Override
    public void apply(List<RpsInput> inputs, Consumer<Event> events) {
        RpsInput move = inputs.get(0);
        moves.add(move.shape());
        if (faceDown == null) {
            faceDown = move.shape();
            return;
        }
        Exchange exchange = new Exchange(exchanges.size() + 1, move.shape(), faceDown, score);
        exchanges.add(exchange);
        score = exchange.after();
        faceDown = null;
        events.accept(exchange);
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
        return moves.value();
    }

    public RpsInput.Side turn() {
        return faceDown == null ? RpsInput.Side.COMPUTER : RpsInput.Side.HUMAN;
    }

    /** The rounds so far, oldest first. */
    public List<Exchange> exchanges() {
        return Collections.unmodifiableList(exchanges);
    }
}
