package parlour.ui.history;

import java.time.Clock;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import parlour.core.Catalogue;
import parlour.ui.Navigator;
import parlour.ui.Services;
import parlour.ui.history.wording.HistoryWords;

/** The history's place in the window. Its screen is built on the first visit and keeps its filters afterwards. */
public final class HistoryRoom {
    private final Services services;
    private final Catalogue games;
    private final Navigator navigator;
    private @Nullable HistoryView view;

    public HistoryRoom(Services services, Catalogue games, Navigator navigator) {
        this.services = services;
        this.games = games;
        this.navigator = navigator;
    }

    /** From the navigation. */
    public void enter() {
        if (view().model().detailProperty().get().matchId() != null) {
            view().model().showEveryMatch();
        }
        comeBack();
    }

    /** From a match's end screen. */
    public void showMatch(String game, String matchId) {
        view().model().showMatch(game, matchId);
        comeBack();
    }

    /** Shows the screen just as it was left. */
    public void comeBack() {
        navigator.show("history", view());
    }

    /** Lets the next visit build the screen anew, in the words chosen since. */
    public void forget() {
        view = null;
    }

    private HistoryView view() {
        if (view == null) {
            Clock clock = Clock.system(ZoneId.systemDefault());
            HistoryWords words =
                    new HistoryWords(games, clock, services.preferences().wordings());
            HistoryViewModel model = new HistoryViewModel(services, words, clock);
            ActionsViewModel actions = new ActionsViewModel(services, model, words);
            ExportViewModel export = new ExportViewModel(services, HistoryRoom::inBackground, actions::say);
            view = new HistoryView(model, actions, export, words, navigator);
        }
        return view;
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "parlour-export");
        thread.setDaemon(true);
        thread.start();
    }
}
