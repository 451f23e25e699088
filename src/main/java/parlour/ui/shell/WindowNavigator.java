package parlour.ui.shell;

import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import parlour.core.Catalogue;
import parlour.match.Match;
import parlour.ui.Activity;
import parlour.ui.MatchOwner;
import parlour.ui.Navigator;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.history.HistoryView;
import parlour.ui.history.HistoryViewModel;
import parlour.ui.home.HomeView;
import parlour.ui.home.HomeViewModel;
import parlour.ui.lobby.GameScreens;
import parlour.ui.settings.SettingsView;
import parlour.ui.settings.SettingsViewModel;

/** Knows which screen is showing, and builds the others on their first visit. */
public final class WindowNavigator implements Navigator, AutoCloseable {
    /** A screen, and the entry of the navigation that it belongs to: a game's id, for instance. */
    record Visit(String place, Screen screen) {}

    private final Services services;
    private final SettingsViewModel settingsModel;
    private final Places places;
    private final List<GameScreens> games;
    private final ReadOnlyObjectWrapper<Optional<Visit>> visit = new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable HomeView home;
    private @Nullable HistoryView history;
    private @Nullable SettingsView settings;
    private @Nullable PendingLoad pending;
    private String lastGame = "";

    public WindowNavigator(Services services, SettingsViewModel settingsModel, Function<Navigator, Places> places) {
        this.services = services;
        this.settingsModel = settingsModel;
        this.places = places.apply(this);
        games = this.places.games().all();
        // A screen takes its words when it is built, so those that speak of games are built again.
        games.forEach(game -> game.title().subscribe((before, now) -> {
            home = null;
            history = null;
        }));
    }

    @Override
    public void home() {
        if (home == null) {
            home = new HomeView(
                    new HomeViewModel(services, activities()),
                    games.stream().map(GameScreens::card).toList(),
                    () -> lastGame);
        }
        go("home", home);
    }

    @Override
    public void lobby(String game) {
        go(game, screensOf(game).lobby());
    }

    @Override
    public void open(String activity) {
        activities().stream().filter(each -> each.id().equals(activity)).forEach(Activity::open);
    }

    @Override
    public void settings() {
        if (settings == null) {
            settings = new SettingsView(
                    settingsModel,
                    services,
                    games.stream().flatMap(game -> game.settings().stream()).toList());
        }
        go("settings", settings);
    }

    @Override
    public void history() {
        historyView().model().showEveryMatch();
        backToHistory();
    }

    @Override
    public void showMatch(String game, String matchId) {
        historyView().model().showMatch(game, matchId);
        backToHistory();
    }

    @Override
    public void replay(String matchId, int round) {
        replay(matchId, round, this::backToHistory);
    }

    @Override
    public void replay(String matchId, int round, Runnable goBack) {
        openReplay(matchId, round, true, goBack);
    }

    @Override
    public void replayPaused(String matchId, int round, Runnable goBack) {
        openReplay(matchId, round, false, goBack);
    }

    private void openReplay(String matchId, int round, boolean playing, Runnable goBack) {
        whenLoaded("replay " + matchId + " " + round, () -> services.matches().replay(matchId), replay -> {
            replay.seek(replay.startOf(round));
            String game = replay.match().header().game();

            go("history", screensOf(game).replay(replay, playing, goBack));
        });
    }

    @Override
    public void play(Match<?, ?, ?> match, MatchOwner owner) {
        String game = match.header().game();
        go(game, screensOf(game).play(match, owner));
    }

    @Override
    public void show(String place, Screen screen) {
        go(place, places.games().find(place).map(game -> game.styled(screen)).orElse(screen));
    }

    @Override
    public <T> void whenLoaded(String request, Supplier<CompletableFuture<T>> load, Consumer<T> goOn) {
        if (pending != null && pending.request.equals(request)) {
            return;
        }
        PendingLoad started = new PendingLoad(request);
        pending = started;
        services.tasks()
                .run(
                        load.get()::join,
                        loaded -> {
                            if (arrived(started)) {
                                goOn.accept(loaded);
                            } else if (loaded instanceof Match<?, ?, ?> match) {
                                match.close();
                            }
                        },
                        failure -> {
                            arrived(started);
                            services.notices().refusal(failure);
                        });
    }

    /** Leaves the screen that is showing. */
    @Override
    public void close() {
        screen().ifPresent(Screen::left);
        visit.set(Optional.empty());
    }

    ReadOnlyObjectProperty<Optional<Visit>> visitProperty() {
        return visit.getReadOnlyProperty();
    }

    Optional<Screen> screen() {
        return visit.get().map(Visit::screen);
    }

    List<Activity> activities() {
        return places.activities();
    }

    List<GameScreens> games() {
        return games;
    }

    /** Whether this is still the load that the player is waiting for. */
    private boolean arrived(PendingLoad load) {
        boolean wanted = load.equals(pending);
        if (wanted) {
            pending = null;
        }
        return wanted;
    }

    private void go(String place, Screen next) {
        pending = null;
        if (screen().map(present -> present.mayLeave(() -> go(place, next))).orElse(true)) {
            close();
            if (places.games().find(place).isPresent()) {
                lastGame = place;
            }
            visit.set(Optional.of(new Visit(place, next)));
            // Controls take the focus only once they have their skins.
            next.applyCss();
            next.shown();
        }
    }

    private void backToHistory() {
        go("history", historyView());
    }

    private HistoryView historyView() {
        if (history == null) {
            Catalogue catalogue =
                    new Catalogue(games.stream().map(GameScreens::game).toList());
            history = new HistoryView(
                    new HistoryViewModel(services, this, catalogue, Clock.system(ZoneId.systemDefault())),
                    places.pastNights(),
                    services.scheduler());
        }
        return history;
    }

    private GameScreens screensOf(String game) {
        return places.games().of(game);
    }

    /** Not a record: two loads of the same thing are different loads. */
    private static final class PendingLoad {
        final String request;

        PendingLoad(String request) {
            this.request = request;
        }
    }
}
