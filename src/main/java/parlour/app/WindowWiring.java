package parlour.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.stage.Stage;
import parlour.audio.Speaker;
import parlour.storage.folder.DataFolder;
import parlour.storage.folder.ErrorLog;
import parlour.storage.history.SqliteHistory;
import parlour.ui.Preferences;
import parlour.ui.Notices;
import parlour.ui.Services;
import parlour.ui.Settings;
import parlour.ui.settings.SettingsViewModel;
import parlour.ui.shell.FirstFrame;
import parlour.ui.shell.MainWindow;
import parlour.ui.shell.ShellView;
import parlour.ui.trouble.CloseGuard;
import parlour.ui.trouble.MatchDrop;
import parlour.ui.trouble.CrashHandler;
import parlour.words.Summaries;

/** Builds the window over a data folder, and owns the threads behind it. */
public final class WindowWiring implements AutoCloseable {
    private final ExecutorService reader = Executors.newSingleThreadExecutor(WindowStorage.named("history"));
    private final Notices notices = new Notices();
    private final Speaker speaker = new Speaker();
    private final WindowStorage storage;
    private final SqliteHistory history;
    private final Services services;
    private final ShellView shell;
    private final CrashHandler unexpected;
    private final MatchDrop drop;
    private boolean allSaved;
    private boolean closed;

    /** Call on the FX thread. The caller shows the stage. {@code desktop} opens an address in the system's own program. */
    public WindowWiring(DataFolder folder, Stage stage, Consumer<String> desktop) {
        unexpected = new CrashHandler(stage, new ErrorLog(folder, Version.read())::write);
        notices.sendBugsTo(failure -> unexpected.uncaughtException(Thread.currentThread(), failure));
        storage = new WindowStorage(folder, notices);
        FirstFrame.then(stage, storage::begin);

        Settings stored = storage.readSettings();
        SettingsViewModel settings = new SettingsViewModel(stored, () -> showFolder(folder, desktop));
        Preferences preferences = settings.preferences(speaker);
        history = new SqliteHistory(
                storage.folder(), Games.CATALOGUE, new Summaries(Games.CATALOGUE, preferences.wordings()::of));
        services = new Services(
                storage.matches(), history, reader, this::whileOpen, stored, notices, preferences, folder.path());
        MainWindow window = new MainWindow(stage, settings);
        shell = new ShellView(
                services,
                settings,
                navigator -> Games.ALL.stream()
                        .map(listing -> listing.room(services, navigator))
                        .toList());
        window.hold(shell);
        drop = new MatchDrop(services, shell);
        drop.acceptOn(stage.getScene());
        CloseGuard.watch(stage, services);
    }

    public ShellView shell() {
        return shell;
    }

    /** Leaves the screen, which saves its match, and waits until that is on disk. */
    @Override
    public void close() {
        shell.close();
        closed = true;
        speaker.close();
        reader.execute(history::close);
        reader.shutdown();
        allSaved = storage.close();
    }

    /** After {@link #close}, whether every round was stored. */
    boolean allSaved() {
        return allSaved;
    }

    Thread.UncaughtExceptionHandler unexpected() {
        return unexpected;
    }

    Services services() {
        return services;
    }

    MatchDrop drop() {
        return drop;
    }

    private void showFolder(DataFolder folder, Consumer<String> desktop) {
        services.request(
                CompletableFuture.supplyAsync(folder::created, reader),
                path -> desktop.accept(path.toUri().toString()));
    }

    /** An answer that arrives after closing is dropped, since it may ask more of threads that have stopped. */
    private void whileOpen(Runnable task) {
        Platform.runLater(() -> {
            if (!closed) {
                task.run();
            }
        });
    }
}
