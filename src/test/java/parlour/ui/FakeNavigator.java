package parlour.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.SimpleBooleanProperty;
import parlour.audio.Sound;
import parlour.core.Engine;
import parlour.match.Match;
import parlour.ui.play.MatchViewModel;

/** A navigator, and an owner of matches, that notes where it is sent. */
public final class FakeNavigator implements Navigator, MatchOwner {
    public final List<String> places = new ArrayList<>();
    public final List<Match<?, ?, ?>> played = new ArrayList<>();
    public final List<MatchOwner> owners = new ArrayList<>();
    public final Notices notices = new Notices();
    public final Preferences preferences = new Preferences(Sound.SILENT, new SimpleBooleanProperty());

    public <S, I, E extends Engine<I, E>> MatchViewModel<S, I, E> match(Match<S, I, E> match) {
        return new MatchViewModel<>(match, this, preferences, null);
    }

    @Override
    public void home() {
        places.add("home");
    }

    @Override
    public void lobby(String game) {
        places.add("lobby of " + game);
    }

    @Override
    public void settings() {
        places.add("settings");
    }

    @Override
    public void history() {
        places.add("history");
    }

    @Override
    public void showMatch(String game, String matchId) {
        places.add("rounds of " + game + " " + matchId);
    }

    @Override
    public void replay(String matchId, int round) {
        places.add("replay of " + matchId + " from " + round);
    }

    @Override
    public void replayPaused(String matchId, int round, Runnable goBack) {
        places.add("paused replay of " + matchId + " from " + round);
    }

    @Override
    public void play(Match<?, ?, ?> match, MatchOwner owner) {
        played.add(match);
        owners.add(owner);
    }

    @Override
    public void show(String game, Screen screen) {
        places.add("own screen");
    }

    @Override
    public <T> void whenLoaded(String request, Supplier<CompletableFuture<T>> load, Consumer<T> goOn) {
        try {
            goOn.accept(load.get().join());
        } catch (CompletionException failure) {
            notices.refusal(failure);
        }
    }

    @Override
    public List<NextStep> nextSteps(Match<?, ?, ?> ended, Optional<Suggestion> suggestion) {
        return List.of(new NextStep("Next leg", "N", () -> places.add("next leg")));
    }

    @Override
    public void leave() {
        home();
    }

    @Override
    public boolean playsOn(Match<?, ?, ?> full) {
        return places.add("played on");
    }

    @Override
    public void open(String activity) {
        places.add(activity);
    }

    @Override
    public void replay(String matchId, int round, Runnable goBack) {
        replay(matchId, round);
    }
}
