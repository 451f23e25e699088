package parlour.app;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import parlour.daily.DailyCheck;
import parlour.match.Matches;
import parlour.match.StoreException;
import parlour.storage.SqliteMatchStore;
import parlour.storage.folder.DataFolder;
import parlour.storage.folder.SettingsFile;
import parlour.storage.matchfile.JsonMatchFiles;
import parlour.ui.Notices;
import parlour.ui.Settings;
import parlour.ui.Tasks;
import parlour.words.Words;

/**
 * All that the window writes, and the thread that writes it. While nothing can be saved it tries again every second,
 * and takes the notice down when that works. It may be made before JavaFX starts; use it on the FX thread.
 */
public final class WindowStorage {
    /** A nearly full disk fails and works by turns, and the notice must not come and go with it. */
    private static final int CALM_RETRIES = 3;

    private final ExecutorService storage = Executors.newSingleThreadExecutor(Tasks.threads("storage"));
    private final ExecutorService replays = Executors.newSingleThreadExecutor(Tasks.threads("replays"));
    private final FxQueue fx = new FxQueue();
    private final Executor inASecond = CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, fx);
    private final Words words = Words.shared();
    private final Notices notices = new Notices();
    private final DataFolder folder;
    private final SqliteMatchStore store;
    private final SettingsFile settings;
    private final Matches matches;

    private final ExitFlush onInterrupt;
    private int goodRetries;

    /** Starts to open the history. */
    public WindowStorage(DataFolder place) {
        folder = place.telling(this::tell).showingUpgrade(this::showUpgrade);
        store = new SqliteMatchStore(folder, Games.CATALOGUE);
        settings = new SettingsFile(folder);
        matches = new Matches(
                store, new JsonMatchFiles(folder, Games.CATALOGUE), storage, replays, Clock.systemUTC(), this::tell);
        matches.addFileCheck(new DailyCheck(Games.PRESETS)::check);
        onInterrupt = new ExitFlush(this::flush);
        // Any question opens it. If that fails, the next question tells the player why.
        matches.people().exceptionally(failure -> List.of());
    }

    /** Call once JavaFX has started. Gives the notices that the storage posts to. */
    Notices connect() {
        fx.start();
        inASecond.execute(this::tick);
        return notices;
    }

    /** The folder, with its news going to the player. */
    DataFolder folder() {
        return folder;
    }

    Matches matches() {
        return matches;
    }

    Settings readSettings() {
        Map<String, String> stored = Map.of();
        try {
            stored = settings.read();
        } catch (StoreException fault) {
            notices.trouble(fault);
        }
        return new Settings(stored, (key, value) -> {
            settings.put(key, value);
            storage.execute(this::writeSettings);
        });
    }

    /** Waits for the last writes, and says whether every round is stored. */
    boolean close() {
        replays.shutdown();
        try {
            return flush();
        } finally {
            onInterrupt.close();
            // The store closes last, or work that came late would open the history again.
            storage.shutdown();
            awaitStorage();
            store.close();
        }
    }

    private void writeSettings() {
        try {
            settings.flush();
        } catch (StoreException fault) {
            tell(fault);
        }
    }

    private void awaitStorage() {
        try {
            storage.awaitTermination(1, TimeUnit.DAYS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean flush() {
        return matches.allSaved().join();
    }

    private void showUpgrade(double share) {
        fx.execute(() -> notices.status(share < 1 ? words.say("trouble.upgrading", share) : ""));
    }

    private void tell(StoreException fault) {
        fx.execute(() -> {
            goodRetries = 0;
            notices.trouble(fault);
        });
    }

    private void tick() {
        if (storage.isShutdown()) {
            return;
        }
        if (!notices.notSaving()) {
            inASecond.execute(this::tick);
        } else {
            // The answer comes from the storage thread, so that it cannot overtake news of a later failure.
            storage.execute(() -> {
                boolean works = retry();
                fx.execute(() -> retried(works));
                inASecond.execute(this::tick);
            });
        }
    }

    private void retried(boolean works) {
        goodRetries = works ? goodRetries + 1 : 0;
        if (goodRetries == CALM_RETRIES) {
            goodRetries = 0;
            notices.savingAgain();
        }
    }

    private boolean retry() {
        try {
            boolean works = matches.retry();
            settings.flush();
            return works;
        } catch (RuntimeException | Error stillFailing) {
            return false;
        }
    }
}
