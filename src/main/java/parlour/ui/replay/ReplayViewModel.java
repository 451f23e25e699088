package parlour.ui.replay;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import parlour.core.Engine;
import parlour.match.Replay;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.Playback;

/** The transport of a replay: play, pause, step, speed and seeking. */
public final class ReplayViewModel<S, I, E extends Engine<I, E>> implements Playback {
    static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    /** A stall never fast-forwards a replay either. */
    private static final double LONGEST_FRAME = 0.07;

    private final Replay<S, I, E> replay;
    private final double inputsPerSecond;
    private final Function<Playback, MatchViewModel<S, I, E>> seat;
    private final ReadOnlyObjectWrapper<MatchViewModel<S, I, E>> table = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyLongWrapper step = new ReadOnlyLongWrapper();
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    private double owed;

    /** {@code seat} wraps the replay's present match for its game's screen. */
    public ReplayViewModel(
            Replay<S, I, E> replay, double inputsPerSecond, Function<Playback, MatchViewModel<S, I, E>> seat) {
        this.replay = replay;
        this.inputsPerSecond = inputsPerSecond;
        this.seat = seat;
        reseat();
    }

    /** Replaced at each jump, so that a game's screen never has to run backward. */
    public ReadOnlyObjectProperty<MatchViewModel<S, I, E>> tableProperty() {
        return table.getReadOnlyProperty();
    }

    @Override
    public double speed() {
        return speed.get();
    }

    @Override
    public ReadOnlyBooleanProperty playing() {
        return playing.getReadOnlyProperty();
    }

    @Override
    public double blend() {
        return playing.get() ? owed : 1;
    }

    @Override
    public ReadOnlyLongProperty step() {
        return step.getReadOnlyProperty();
    }

    ObjectProperty<Double> speedProperty() {
        return speed;
    }

    long length() {
        return replay.length();
    }

    List<Long> roundEnds() {
        return replay.roundEnds();
    }

    int roundsPlayed() {
        return replay.roundsBy(step.get());
    }

    /** At the end, playing starts again from the beginning. */
    void playOrPause() {
        if (!playing.get() && step.get() == length()) {
            seek(0);
        }
        playing.set(!playing.get() && length() > 0);
    }

    void pause() {
        playing.set(false);
    }

    void changeSpeed(int notches) {
        speed.set(SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(speed.get()) + notches))));
    }

    void elapse(double seconds) {
        if (playing.get()) {
            owed += Math.min(seconds, LONGEST_FRAME) * speed.get() * inputsPerSecond;
            long due = (long) owed;
            owed -= (double) due;
            advance(due);
        }
    }

    /** Pauses and plays on to the next thing to see: a tick of a fast game, or the end of a slow one's round. */
    void stepOn() {
        pause();
        boolean turnBased = inputsPerSecond < 10;
        advance(turnBased ? replay.startOf(replay.roundsBy(step.get()) + 2) - step.get() : 1);
    }

    void nextRound() {
        seek(replay.startOf(replay.roundsBy(step.get()) + 2));
    }

    /** To the start of this round, or of the one before if this has barely begun. */
    void previousRound() {
        long grace = playing.get() ? (long) inputsPerSecond : 0;
        seek(replay.startOf(replay.roundsBy(step.get() - 1 - grace) + 1));
    }

    void seek(long target) {
        replay.seek(target);
        owed = 0;
        reseat();
    }

    private void advance(long inputs) {
        if (inputs > 0) {
            replay.advance(inputs);
            moved();
        }
    }

    private void reseat() {
        table.set(seat.apply(this));
        moved();
    }

    private void moved() {
        step.set(replay.step());
        if (replay.step() == length()) {
            pause();
            // No event tells the screen that the players chose to stop here.
            if (table.get().endless()) {
                table.get().catchUp();
            }
        }
    }
}
