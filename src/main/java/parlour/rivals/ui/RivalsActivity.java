package parlour.rivals.ui;

import java.util.List;
import parlour.core.Player;
import parlour.presets.AllPresets;
import parlour.rivals.Ladder;
import parlour.rivals.Rung;
import parlour.ui.Activity;
import parlour.ui.Navigator;
import parlour.ui.Services;
import parlour.ui.lobby.AllGameScreens;
import parlour.words.Words;

/** The ladder as a place in the window. */
public record RivalsActivity(Services services, Navigator navigator, AllGameScreens games, AllPresets presets)
        implements Activity {
    public static final String ID = "rivals";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public void open() {
        navigator.show(ID, new RivalsView(new RivalsViewModel(services, navigator, presets), games));
    }

    @Override
    public String waitingFor(Player person) {
        Words words = RivalsViewModel.words();
        List<Rung> rungs = new Ladder(presets)
                .progress(
                        services.matches().ownedAndPlayedBy(Ladder.KIND, person).join());
        return Ladder.next(rungs)
                .map(next -> words.say(
                        next.unfinished().isPresent() ? "rivals.resume" : "rivals.waiting",
                        next.rival().name()))
                .orElseGet(() -> words.say("rivals.done", rungs.size()));
    }
}
