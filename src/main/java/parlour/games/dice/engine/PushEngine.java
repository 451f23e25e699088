package parlour.games.dice.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.core.Checksum;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.Outcome;
import parlour.core.Rng;
import parlour.core.Score;
import parlour.core.Seat;

/** A match of Push Your Luck. Each stake is dealt ahead of the choice. */
public final class PushEngine implements Engine<PushMove, PushEngine> {
    private final Rng rng;
    private final List<PushRound> rounds = new ArrayList<>();
    private PushPosition position;

    public PushEngine(PushSetup setup, long seed) {
        rng = Rng.stream(seed, "push your luck");
        position = new PushPosition(setup.target(), Score.NIL, rng.seat(), 0, Stake.draw(rng));
    }

    private PushEngine(PushEngine other) {
        rng = other.rng.copy();
        rounds.addAll(other.rounds);
        position = other.position;
    }

    @Override
    public PushEngine copy() {
        return new PushEngine(this);
    }

    @Override
    public List<Seat> toAct() {
        return List.of(position.mover());
    }

    @Override
    public Optional<String> refusal(Seat seat, PushMove move) {
        return move == PushMove.BANK && !position.canBank()
                ? Optional.of("an empty pot cannot be banked")
                : Optional.empty();
    }

    @Override
    public void apply(List<PushMove> moves, Consumer<Event> events) {
        List<Integer> dice = moves.get(0) == PushMove.ROLL ? List.of(rng.between(1, 6), rng.between(1, 6)) : List.of();
        PushRound round = new PushRound(rounds.size() + 1, position, dice);
        rounds.add(round);
        boolean goesOn = round.result() == PushRound.Result.RAISED;
        position = new PushPosition(
                position.target(),
                round.after(),
                goesOn ? round.mover() : round.mover().other(),
                goesOn ? round.pot() : 0,
                Stake.draw(rng));
        events.accept(round);
    }

    @Override
    public Score score() {
        return position.score();
    }

    @Override
    public Optional<Outcome> outcome() {
        return score().highest() >= position.target() ? Optional.of(score().leader()) : Optional.empty();
    }

    @Override
    public boolean endless() {
        return false;
    }

    @Override
    public long checksum() {
        return new Checksum()
                .add(rounds.size())
                .add(score())
                .add(position.mover())
                .add(position.pot())
                .add(position.stake().points())
                .add(rng.state())
                .value();
    }

    public PushPosition position() {
        return position;
    }

    /** The rounds so far, oldest first. */
    public List<PushRound> rounds() {
        return Collections.unmodifiableList(rounds);
    }
}
