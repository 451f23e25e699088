package parlour.ui.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.audio.Effect;
import parlour.audio.SharedEffects;
import parlour.core.Engine;
import parlour.core.Event;
import parlour.core.Lineup;
import parlour.core.Outcome;
import parlour.core.Rules;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.match.Match;
import parlour.ui.MatchOwner;
import parlour.ui.Preferences;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/**
 * The part of a playing screen that is the same in every game. It shows the match as of the last {@link #catchUp},
 * so a game can let its animation finish before the score gives the result away.
 */
public final class MatchViewModel<S, I, E extends Engine<I, E>> {
    private final Words words;
    private final MatchOwner owner;
    private final Preferences preferences;
    private final @Nullable Playback playback;
    private final List<Consumer<Event>> listeners = new ArrayList<>();
    private final List<Runnable> jumpListeners = new ArrayList<>();
    private final ReadOnlyObjectWrapper<Score> score = new ReadOnlyObjectWrapper<>(Score.NIL);
    private final ReadOnlyBooleanWrapper over = new ReadOnlyBooleanWrapper();
    private Match<S, I, E> match;
    private final StringProperty milestone = new SimpleStringProperty("");
    private Optional<Ending> ending = Optional.empty();
    private boolean replaced;

    /** With a playback the match is a replay: someone else plays its inputs, and the screen offers none. */
    public MatchViewModel(
            Match<S, I, E> match, MatchOwner owner, Preferences preferences, @Nullable Playback playback) {
        this.match = match;
        this.owner = owner;
        this.preferences = preferences;
        this.playback = playback;
        words = preferences.wordings().of(match.header().game());
        jumpTo(match);
    }

    /** With its types, for the screen of the rules that it is played under. */
    @SuppressWarnings("unchecked") // Match.as checks them.
    public <T, J, F extends Engine<J, F>> MatchViewModel<T, J, F> as(Class<? extends Rules<T, J, F>> rules) {
        match.as(rules);
        return (MatchViewModel<T, J, F>) (MatchViewModel<?, ?, ?>) this;
    }

    /** For a game's view-model alone. A jump replaces it. */
    public Match<S, I, E> current() {
        return match;
    }

    /** Hears every event, before a jump and after it. */
    public void listen(Consumer<Event> listener) {
        listeners.add(listener);
    }

    /** Runs when the match has moved to another moment with no events in between. */
    public void onJump(Runnable listener) {
        jumpListeners.add(listener);
    }

    /** Shows the same match at another moment, which no one else is listening to. */
    public void jumpTo(Match<S, I, E> moment) {
        match = moment;
        match.listen(event -> listeners.forEach(listener -> listener.accept(event)));
        score.set(match.engine().score());
        over.set(match.over());
        jumpListeners.forEach(Runnable::run);
    }

    public Words words() {
        return words;
    }

    public Preferences preferences() {
        return preferences;
    }

    public Optional<Playback> playback() {
        return Optional.ofNullable(playback);
    }

    /** Whether the screen takes inputs. */
    public boolean live() {
        return playback == null;
    }

    /** How fast animations should run; 1 in live play. */
    public double speed() {
        return playback == null ? 1 : playback.speed();
    }

    public Lineup lineup() {
        return match.header().lineup();
    }

    public String name(Seat seat) {
        return lineup().seats().contains(seat) ? lineup().name(seat) : words.say("player.none");
    }

    public String role(Seat seat) {
        return words.say(words.keyFor(match.header().rules().key(), "role." + seat));
    }

    public ReadOnlyObjectProperty<Score> scoreProperty() {
        return score.getReadOnlyProperty();
    }

    public ObservableValue<String> total(Seat seat) {
        return score.map(now -> words.number(now.of(seat)));
    }

    public ReadOnlyBooleanProperty overProperty() {
        return over.getReadOnlyProperty();
    }

    /** Whether the players can still play. */
    public ObservableValue<Boolean> inPlay() {
        return over.map(ended -> !ended && live());
    }

    public ObservableValue<Boolean> canEnd() {
        return inPlay().map(playing -> playing && endless());
    }

    public boolean endless() {
        return match.engine().endless();
    }

    /** Empty during play and after a draw. */
    public Optional<Seat> winner() {
        return match.outcome().flatMap(Outcome::winner);
    }

    public String verdict() {
        return winner().map(seat -> lineup().seats().size() == 1
                        ? words.say(
                                "end.alone." + seat, name(Seat.ONE), score.get().one())
                        : words.say("end.wins", name(seat)))
                .orElseGet(() -> words.say("end.draw"));
    }

    /** The final score, the winner's first, and the seed, which would have given the match away before. */
    public String margin() {
        Seat first = winner().orElse(Seat.ONE);
        return words.say(
                words.keyFor(match.header().rules().key(), "end.margin"),
                words.number(score.get().of(first)),
                words.number(score.get().of(first.other())),
                match.rounds(),
                match.header().plan().seedAsTyped());
    }

    public void endWith(Ending ofGame) {
        ending = Optional.of(ofGame);
    }

    /** Takes the place of the game's own highlight. */
    void showMilestone(String line) {
        milestone.set(line);
    }

    /** One line on what made the match notable. Empty until it is over. */
    public ObservableValue<String> highlight() {
        return Bindings.createStringBinding(
                () -> !over.get()
                        ? ""
                        : owner.remark(match)
                                .or(() -> Optional.of(milestone.get()).filter(line -> !line.isEmpty()))
                                .or(() -> ending.map(Ending::highlight))
                                .orElse(""),
                over,
                milestone);
    }

    /** Any win but one over a person who was alone, against the computer or the game itself. */
    public boolean worthCelebrating() {
        return winner().filter(seat -> !lineup().people().equals(List.of(seat.other())))
                .isPresent();
    }

    /** None until the match is over. */
    public List<MatchOwner.NextStep> nextSteps() {
        return over.get() ? owner.nextSteps(match, ending.flatMap(Ending::suggestion)) : List.of();
    }

    public List<KeyBinding> keys() {
        // One roll too many must not press Rematch and wipe the result away.
        return List.of(KeyBinding.of("Space", "", () -> {}).when(over.get()));
    }

    /** A full match may have no ending, if its owner starts the next one at once. */
    public void catchUp() {
        score.set(match.engine().score());
        replaced = replaced || (match.full() && owner.playsOn(match));
        if (match.over() && !over.get() && !replaced) {
            preferences.sound().play(jingle());
            over.set(true);
        }
    }

    /** Gives an endless match to the leader. */
    public void end() {
        match.end();
        catchUp();
    }

    public Optional<String> goal() {
        return owner.goal(match);
    }

    /** Whether it is played for its own sake. */
    public boolean isFree() {
        return match.header().plan().ownership().isEmpty();
    }

    public boolean canRestart() {
        return owner.restart(match).isPresent();
    }

    public void restart() {
        owner.restart(match).ifPresent(Runnable::run);
    }

    public void leave() {
        owner.leave();
    }

    public void close() {
        match.close();
    }

    private Effect jingle() {
        if (worthCelebrating()) {
            return ending.map(Ending::fanfare).orElse(SharedEffects.WIN);
        }
        return winner().isPresent() ? SharedEffects.LOSE : SharedEffects.DRAW;
    }
}
