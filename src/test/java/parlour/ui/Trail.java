package parlour.ui;

import java.util.ArrayList;
import java.util.List;
import parlour.core.Engine;
import parlour.match.Match;
import parlour.ui.play.MatchViewModel;

/** A navigator that notes where it is sent. */
public final class Trail implements Navigator {
    public final List<String> places = new ArrayList<>();

    public <S, I, E extends Engine<I>> MatchViewModel<S, I, E> table(Match<S, I, E> match) {
        return new MatchViewModel<>(match, this, () -> places.add("rematch"));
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
}
