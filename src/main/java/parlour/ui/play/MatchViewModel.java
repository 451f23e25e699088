package parlour.ui.play;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import parlour.audio.SharedEffects;
import parlour.audio.Effect;
import parlour.core.Engine;
import parlour.core.Lineup;
import parlour.core.Outcome;
import parlour.core.Rules;
import parlour.core.Score;
import parlour.core.Seat;
import parlour.match.Match;
import parlour.ui.Preferences;
import parlour.ui.Navigator;
import parlour.words.Words;

/**
 * The part of a playing screen that is the same in every game. It shows the match as of the last {@link #catchUp},
 * so a game can let its animation finish before the score gives the result away.
 */
public final class MatchViewModel<S, I, E extends Engine<I, E>> {
    private final Match<S, I, E> match;
    private final Words words;
    private final Runnable leave;
    private final @Nullable Runnable showRounds;
    private final Preferences preferences;
    private final Runnable rematch;
    private final @Nullable Playback playback;
    private final ReadOnlyObjectWrapper<Score> score = new ReadOnlyObjectWrapper<>(Score.NIL);
    private final ReadOnlyBooleanWrapper over = new ReadOnlyBooleanWrapper();
    private final Lineup lineup;
    private boolean rolledOver;

    /** With a projection the match is a replay: someone else plays its inputs, and the screen offers none. */
    public MatchViewModel(
            Match<S, I, E> match,
            Navigator navigator,
            Preferences preferences,
            Runnable rematch,
            @Nullable Playback playback) {
        this(
                match,
                preferences,
                rematch,
                playback,
                navigator::home,
                () -> navigator.rounds(match.header().game(), match.header().id()));
    }

    private MatchViewModel(
            Match<S, I, E> match,
            Preferences preferences,
            Runnable rematch,
            @Nullable Playback playback,
            Runnable leave,
            @Nullable Runnable showRounds) {
        this.match = match;
        this.leave = leave;
        this.showRounds = showRounds;
        this.preferences = preferences;
        this.rematch = rematch;
        this.playback = playback;
        words = preferences.wordings().of(match.header().game());
        lineup = match.header().lineup();
        catchUp();
        over.addListener((source, before, now) -> preferences.sound().play(jingle()));
    }

    /** A match that is stored nowhere, and so has no rounds in the history. */
    public static <S, I, E extends Engine<I, E>> MatchViewModel<S, I, E> practice(
            Match<S, I, E> match, Preferences preferences, Runnable rematch, Runnable leave) {
        return new MatchViewModel<>(match, preferences, rematch, null, leave, null);
    }

    /** With its types, for the screen of the rules that it is played under. */
    @SuppressWarnings("unchecked") // Match.as checks them.
    public <T, J, F extends Engine<J, F>> MatchViewModel<T, J, F> as(Class<? extends Rules<T, J, F>> rules) {
        match.as(rules);
        return (MatchViewModel<T, J, F>) (MatchViewModel<?, ?, ?>) this;
    }

    public boolean isPractice() {
        return showRounds == null;
    }

    public Match<S, I, E> match() {
        return match;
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

    public String name(Seat seat) {
        return lineup.seats().contains(seat) ? lineup.name(seat) : words.say("player.none");
    }

    public ReadOnlyObjectProperty<Score> scoreProperty() {
        return score.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty overProperty() {
        return over.getReadOnlyProperty();
    }

    public boolean endless() {
        return match.engine().endless();
    }

    /** Empty during play and after a draw. */
    public Optional<Seat> winner() {
        return match.outcome().flatMap(Outcome::winner);
    }

    public String verdict() {
        return winner().map(seat -> words.say("end.wins", name(seat))).orElseGet(() -> words.say("end.draw"));
    }

    /** The final score, the winner's first, and the seed, which would have given the match away before. */
    public String margin() {
        Seat first = winner().orElse(Seat.ONE);
        return words.say(
                "end.margin",
                words.number(score.get().of(first)),
                words.number(score.get().of(first.other())),
                match.rounds(),
                Long.toString(match.header().seed()));
    }

    /** A match that has filled its file has no end screen: the next one starts at once. */
    public void catchUp() {
        score.set(match.engine().score());
        if (!live() || !match.full()) {
            over.set(match.over());
        } else if (!rolledOver) {
            rolledOver = true;
            rematch.run();
        }
    }

    /** Gives an endless match to the leader. */
    public void end() {
        match.end();
        catchUp();
    }

    public void rematch() {
        rematch.run();
    }

    public void showRounds() {
        if (showRounds != null) {
            showRounds.run();
        }
    }

    public void leave() {
        leave.run();
    }

    public void close() {
        match.close();
    }

    /** Only a person beaten by the computer, or by the game itself, hears the sad one. */
    private Effect jingle() {
        return winner().map(seat -> lineup.people().equals(List.of(seat.other())) ? SharedEffects.LOSE : SharedEffects.WIN)
                .orElse(SharedEffects.DRAW);
    }
}
