package parlour.app;

import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.application.Platform;
import javafx.stage.Stage;
import parlour.audio.Speaker;
import parlour.match.Matches;
import parlour.match.StoreException;
import parlour.storage.DataFolder;
import parlour.storage.SettingsFile;
import parlour.storage.SqliteHistory;
import parlour.storage.SqliteMatchStore;
import parlour.ui.Notices;
import parlour.ui.Services;
import parlour.ui.Settings;
import parlour.ui.lobby.Room;
import parlour.ui.settings.SettingsViewModel;
import parlour.ui.shell.MainWindow;
import parlour.ui.shell.ShellView;
import parlour.words.Words;

/** Builds the window over a data folder, and owns the threads behind it. */
public final class WindowWiring implements AutoCloseable {
    private final ExecutorService storage = thread("parlour-storage");
    private final ExecutorService reader = thread("parlour-history");
    private final Notices notices = new Notices();
    private final Speaker speaker = new Speaker();
    private final SqliteMatchStore store;
    private final SqliteHistory history;
    private final Matches matches;
    private final ShellView shell;

    /** Call on the FX thread. The caller shows the stage. */
    public WindowWiring(DataFolder folder, Stage stage) {
        store = new SqliteMatchStore(folder, Games.rules());
        history = new SqliteHistory(folder);
        Words words = Words.shared();
        matches = new Matches(
                store,
                storage,
                Clock.systemUTC(),
                fault -> Platform.runLater(
                        () -> notices.post(words.say("trouble.notSaving", StoreException.explain(fault, words)))));
        Settings stored = settings(new SettingsFile(folder));
        SettingsViewModel settings = new SettingsViewModel(stored);
        Services services =
                new Services(matches, history, reader, Platform::runLater, stored, notices, settings.ambience(speaker));
        MainWindow window = new MainWindow(stage, settings);
        shell = new ShellView(
                services,
                settings,
                navigator -> Games.ALL.stream()
                        .<Room<?, ?, ?>>map(listing -> listing.room(services, navigator))
                        .toList());
        window.hold(shell);
    }

    public ShellView shell() {
        return shell;
    }

    /** Leaves the screen, which saves its match, and waits until that is on disk. */
    @Override
    public void close() {
        shell.close();
        speaker.close();
        matches.allSaved().join();
        reader.execute(history::close);
        reader.shutdown();
        CompletableFuture.runAsync(store::close, storage).join();
        storage.shutdown();
    }

    private Settings settings(SettingsFile file) {
        Map<String, String> stored = Map.of();
        try {
            stored = file.read();
        } catch (StoreException fault) {
            notices.trouble(fault);
        }
        return new Settings(
                stored,
                (key, value) -> storage.execute(() -> {
                    try {
                        file.put(key, value);
                    } catch (StoreException fault) {
                        Platform.runLater(() -> notices.trouble(fault));
                    }
                }));
    }

    private static ExecutorService thread(String name) {
        return Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }
}
