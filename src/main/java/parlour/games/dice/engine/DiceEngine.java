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

/** A match of Dice. Each round's stake is drawn ahead of its roll, so that players see what they are risking. */
public final class DiceEngine implements Engine<DiceInput, DiceEngine> {
    private final int rounds;
    private final Rng rng;
    private final List<Roll> rolls = new ArrayList<>();
    private Score score = Score.NIL;
    private Seat roller;
    private Stake stake;

    public DiceEngine(DiceSetup setup, long seed) {
        rounds = setup.rounds();
        rng = Rng.stream(seed, "dice");
        roller = rng.seat();
        stake = Stake.draw(rng);
    }

    private DiceEngine(DiceEngine other) {
        rounds = other.rounds;
        rng = other.rng.copy();
        rolls.addAll(other.rolls);
        score = other.score;
        roller = other.roller;
        stake = other.stake;
    }

    @Override
    public DiceEngine copy() {
        return new DiceEngine(this);
    }

    @Override
    public List<Seat> toAct() {
        return List.of(roller);
    }

    @Override
    public Optional<String> refusal(Seat seat, DiceInput input) {
        return Optional.empty();
    }

    @Override
    public void apply(List<DiceInput> inputs, Consumer<Event> events) {
        Roll roll = new Roll(rolls.size() + 1, roller, stake, rng.between(1, 6), score);
        rolls.add(roll);
        score = roll.after();
        roller = roll.nextRoller();
        stake = Stake.draw(rng);
        events.accept(roll);
    }

    @Override
    public Score score() {
        return score;
    }

    @Override
    public Optional<Outcome> outcome() {
        return rolls.size() == rounds ? Optional.of(score.leader()) : Optional.empty();
    }

    @Override
    public boolean endless() {
        return false;
    }

    @Override
    public long checksum() {
        return new Checksum()
                .add(rolls.size())
                .add(score)
                .add(roller)
                .add(stake.type())
                .add(stake.points())
                .add(rng.state())
                .value();
    }

    /** Who rolls next. */
    public Seat roller() {
        return roller;
    }

    /** What the next roll is for. */
    public Stake stake() {
        return stake;
    }

    /** The rounds so far, oldest first. */
    public List<Roll> rolls() {
        return Collections.unmodifiableList(rolls);
    }
}
