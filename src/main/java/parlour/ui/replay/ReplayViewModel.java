package parlour.ui.replay;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.core.Engine;
import parlour.match.Match;
import parlour.match.Replay;
import parlour.ui.MatchOwner;
import parlour.ui.Preferences;
import parlour.ui.input.KeyBinding;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.Playback;
import parlour.words.Words;

/** The controls of a replay: play, pause, step, speed and seeking. */
public final class ReplayViewModel<S, I, E extends Engine<I, E>> implements Playback {
    static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    /** A stall never fast-forwards a replay. */
    private static final double LONGEST_FRAME = 0.07;

    private final Words words = Words.shared();
    private final Replay<S, I, E> replay;
    private final double inputsPerSecond;
    private final MatchViewModel<S, I, E> match;
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final ReadOnlyLongWrapper step = new ReadOnlyLongWrapper();
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    private double owed;

    /** The end of a replay offers no next steps. */
    private record Watching(Runnable goBack) implements MatchOwner {
        @Override
        public List<NextStep> nextSteps(Match<?, ?, ?> ended, Optional<Suggestion> suggestion) {
            return List.of();
        }

        @Override
        public void leave() {
            goBack.run();
        }
    }

    public ReplayViewModel(Replay<S, I, E> replay, double inputsPerSecond, Preferences preferences, Runnable goBack) {
        this.replay = replay;
        this.inputsPerSecond = inputsPerSecond;
        match = new MatchViewModel<>(replay.match(), new Watching(goBack), preferences, this);
        step.set(replay.step());
    }

    /** For the game's own screen. */
    public MatchViewModel<S, I, E> match() {
        return match;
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

    ObservableValue<String> playLabel() {
        return playing.map(on -> words.say(on ? "replay.pause" : "replay.play"));
    }

    ObservableValue<String> position() {
        return step.map(
                at -> words.say("replay.where", roundsPlayed(), roundEnds().size()));
    }

    List<KeyBinding> keys() {
        return List.of(
                KeyBinding.of("Left", words.say("replay.key.round"), this::previousRound)
                        .repeating(),
                KeyBinding.of("Right", words.say("replay.key.round"), this::nextRound)
                        .repeating(),
                KeyBinding.of("Up", words.say("replay.key.speed"), () -> changeSpeed(1)),
                KeyBinding.of("Down", words.say("replay.key.speed"), () -> changeSpeed(-1)));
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
        advance(turnBased ? replay.startOf(roundsPlayed() + 2) - step.get() : 1);
    }

    void nextRound() {
        seek(replay.startOf(roundsPlayed() + 2));
    }

    /** To the start of this round, or of the one before if this has barely begun. */
    void previousRound() {
        long grace = playing.get() ? (long) inputsPerSecond : 0;
        seek(replay.startOf(replay.roundsBy(step.get() - 1 - grace) + 1));
    }

    /** Seeking the present step changes nothing, so the seek bar can both follow and lead. */
    void seek(long target) {
        if (target != step.get()) {
            replay.seek(target);
            owed = 0;
            match.jumpTo(replay.match());
            moved();
        }
    }

    private void advance(long inputs) {
        if (inputs > 0) {
            replay.advance(inputs);
            moved();
        }
    }

    private void moved() {
        step.set(replay.step());
        if (replay.step() == length()) {
            pause();
            // No event tells the screen that the players chose to stop here.
            if (match.endless() || match.current().standing().forfeit()) {
                match.catchUp();
            }
        }
    }
}
