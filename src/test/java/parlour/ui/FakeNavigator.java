package parlour.ui;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import parlour.audio.Sound;
import parlour.core.Engine;
import parlour.core.MatchPlan;
import parlour.match.Match;
import parlour.ui.play.MatchViewModel;
import parlour.ui.play.Playback;
import parlour.ui.setup.Passage;

/** A navigator that notes where it is sent. */
public final class FakeNavigator implements Navigator, Passage {
    public final List<String> places = new ArrayList<>();

    public final Preferences preferences = new Preferences(Sound.SILENT, new SimpleBooleanProperty());

    public <S, I, E extends Engine<I, E>> MatchViewModel<S, I, E> table(Match<S, I, E> match) {
        return table(match, null);
    }

    public <S, I, E extends Engine<I, E>> MatchViewModel<S, I, E> table(Match<S, I, E> match, Playback playback) {
        return new MatchViewModel<>(match, this, preferences, () -> places.add("rematch"), playback);
    }

    @Override
    public void home() {
        places.add("home");
    }

    @Override
    public void rounds(String game, String matchId) {
        places.add("rounds of " + game + " " + matchId);
    }

    @Override
    public void show(String place, Screen screen) {
        places.add(place);
    }

    @Override
    public void backToHistory() {
        places.add("history");
    }

    @Override
    public void replay(String game, String matchId, int round) {
        places.add("replay of " + game + " " + matchId + " from " + round);
    }

    @Override
    public void playAgain(String game, String matchId) {
        places.add("again " + game + " " + matchId);
    }

    @Override
    public void start(MatchPlan<?, ?, ?> plan) {
        places.add("start " + plan.rules().key().game());
    }

    @Override
    public void show(Screen screen) {
        places.add("own screen");
    }

    @Override
    public void backToLobby() {
        places.add("lobby");
    }
}
