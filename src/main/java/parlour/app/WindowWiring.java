package parlour.app;

import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import parlour.audio.Speaker;
import parlour.daily.ui.DailyActivity;
import parlour.gamepad.Gamepads;
import parlour.gamepad.PadListener;
import parlour.night.ui.NightActivity;
import parlour.rivals.ui.RivalsActivity;
import parlour.storage.folder.DataFolder;
import parlour.storage.folder.ErrorLog;
import parlour.storage.history.SqliteHistory;
import parlour.system.AccentPicker;
import parlour.ui.FreePlay;
import parlour.ui.Household;
import parlour.ui.Navigator;
import parlour.ui.Notices;
import parlour.ui.Preferences;
import parlour.ui.Scheduler;
import parlour.ui.Services;
import parlour.ui.Settings;
import parlour.ui.Tasks;
import parlour.ui.lobby.AllGameScreens;
import parlour.ui.settings.SettingsViewModel;
import parlour.ui.shell.MainWindow;
import parlour.ui.shell.Places;
import parlour.ui.shell.WindowDialogs;
import parlour.ui.shell.WindowNavigator;
import parlour.ui.trouble.CloseGuard;
import parlour.ui.trouble.CrashHandler;
import parlour.ui.trouble.MatchDrop;
import parlour.words.Summaries;

/** Builds the window over its storage, and owns the threads behind it. */
public final class WindowWiring implements AutoCloseable {
    private final ExecutorService pool = Executors.newCachedThreadPool(Tasks.threads("task"));
    private final ExecutorService gamepadThread = Executors.newSingleThreadExecutor(Tasks.threads("gamepads"));
    private final Tasks tasks;
    private final Speaker speaker = new Speaker();
    private final WindowStorage storage;
    private final SqliteHistory history;
    private final Services services;
    private final WindowNavigator navigator;
    private final CrashHandler crashHandler;
    private final MatchDrop drop;
    private final PadListener pads;
    private boolean allSaved;

    /** Call on the FX thread. The caller shows the stage. {@code desktop} opens an address in the system's own program. */
    public WindowWiring(WindowStorage storage, Stage stage, Consumer<String> desktop, LongSupplier seeds) {
        this.storage = storage;
        DataFolder folder = storage.folder();
        Notices notices = storage.connect();
        tasks = new Tasks(pool, notices);
        WindowDialogs dialogs = new WindowDialogs(stage);
        crashHandler = new CrashHandler(stage, dialogs, new ErrorLog(folder, Version.read())::write);
        notices.sendBugsTo(failure -> crashHandler.uncaughtException(Thread.currentThread(), failure));
        Settings stored = storage.readSettings();
        Household household = new Household(storage.matches(), tasks, stored);
        SettingsViewModel settings = new SettingsViewModel(
                stored,
                () -> tasks.run(
                        folder::created, path -> desktop.accept(path.toUri().toString()), notices::refusal));
        Preferences preferences = settings.preferences(speaker);
        history =
                new SqliteHistory(folder, Games.CATALOGUE, new Summaries(Games.CATALOGUE, preferences.wordings()::of));
        services = new Services(
                storage.matches(),
                history,
                tasks,
                Scheduler.realTime(),
                dialogs,
                notices,
                stored,
                preferences,
                household,
                seeds,
                folder.path());
        navigator = new WindowNavigator(services, settings, this::places);
        MainWindow window = new MainWindow(stage, settings, services, navigator, dialogs);
        pads = window.gamepads();
        drop = new MatchDrop(services, navigator);
        drop.acceptOn(stage.getScene());
        CloseGuard.watch(stage, services);
    }

    /** Turns to what needs native libraries, which take a second or so to load. */
    public void connectDevices() {
        pool.execute(AccentPicker::turnOff);
        gamepadThread.execute(new Gamepads(pads, Platform::runLater));
    }

    public Navigator navigator() {
        return navigator;
    }

    public FreePlay freePlay() {
        return new FreePlay(services, navigator);
    }

    /** Leaves the screen, which saves its match, and waits until that is on disk. */
    @Override
    public void close() {
        gamepadThread.shutdownNow();
        navigator.close();
        tasks.close();
        speaker.close();
        pool.execute(history::close);
        pool.shutdown();
        allSaved = storage.close();
    }

    /** After {@link #close}, whether every round was stored. */
    boolean allSaved() {
        return allSaved;
    }

    Thread.UncaughtExceptionHandler crashHandler() {
        return crashHandler;
    }

    Services services() {
        return services;
    }

    MatchDrop drop() {
        return drop;
    }

    private Places places(Navigator own) {
        AllGameScreens games = new AllGameScreens(
                Games.ALL.stream().map(game -> game.screens(services, own)).toList());
        Clock clock = Clock.system(ZoneId.systemDefault());
        NightActivity night = new NightActivity(services, own, games, Games.PRESETS, clock);
        return new Places(
                games,
                List.of(
                        night,
                        new RivalsActivity(services, own, games, Games.PRESETS),
                        new DailyActivity(services, own, Games.PRESETS, clock)),
                night::pastNights);
    }
}
