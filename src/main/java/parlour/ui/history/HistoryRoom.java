package parlour.ui.history;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.core.Game;
import parlour.ui.Navigator;
import parlour.ui.Services;

/** The history's place in the window. Its screen is built on the first visit and keeps its filters afterwards. */
public final class HistoryRoom {
    private final List<Game<?, ?, ?>> games;
    private final Navigator navigator;
    private final HistoryViewModel model;
    private @Nullable HistoryView view;

    public HistoryRoom(Services services, List<Game<?, ?, ?>> games, Navigator navigator) {
        this.games = List.copyOf(games);
        this.navigator = navigator;
        model = new HistoryViewModel(services);
    }

    /** From the navigation. */
    public void enter() {
        if (!model.matchProperty().get().isEmpty()) {
            model.showEverything();
        }
        comeBack();
    }

    /** From a match's end screen. */
    public void showMatch(String game, String matchId) {
        model.showMatch(game, matchId);
        comeBack();
    }

    /** Shows the screen just as it was left. */
    public void comeBack() {
        if (view == null) {
            view = new HistoryView(model, new RoundWords(games));
        }
        navigator.show("history", view);
    }
}
