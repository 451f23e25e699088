package parlour.app;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.daily.DailyCheck;
import parlour.history.History;
import parlour.match.Matches;
import parlour.match.StoreException;
import parlour.storage.SqliteMatchStore;
import parlour.storage.folder.DataFolder;
import parlour.storage.folder.ErrorLog;
import parlour.storage.history.SqliteHistory;
import parlour.storage.matchfile.JsonMatchFiles;
import parlour.terminal.Console;
import parlour.terminal.Terminal;
import parlour.words.Summaries;

/** Gives commands the real data folder, with storage on the calling thread. */
final class TerminalWiring implements Terminal, AutoCloseable {
    private final Console console;
    private final Supplier<DataFolder> folder;
    private final List<Runnable> closers = new ArrayList<>();
    private final ExitFlush onInterrupt = new ExitFlush(this::allSaved);
    private @Nullable Matches matches;
    private boolean told;
    private boolean listedFromDamage;
    private int tenthsShown = -1;

    TerminalWiring(Console console, Supplier<DataFolder> folder) {
        this.console = console;
        this.folder = folder;
    }

    @Override
    public Console console() {
        return console;
    }

    @Override
    public synchronized Matches matches() {
        if (matches == null) {
            DataFolder data = folder(this::tell);
            SqliteMatchStore store = new SqliteMatchStore(data, Games.CATALOGUE);
            closers.add(store::close);
            matches = new Matches(
                    store,
                    new JsonMatchFiles(data, Games.CATALOGUE),
                    this::alone,
                    Runnable::run,
                    Clock.systemUTC(),
                    this::notSaving);
            matches.addFileCheck(new DailyCheck(Games.PRESETS)::check);
        }
        return matches;
    }

    @Override
    public History history() {
        DataFolder data = folder(damage -> {
            listedFromDamage = true;
            tell(damage);
        });
        SqliteHistory history = new SqliteHistory(data, Games.CATALOGUE, new Summaries(Games.CATALOGUE));
        closers.add(history::close);
        return history;
    }

    /** Whether everything was stored, and nothing was listed from a damaged history. */
    boolean succeeded() {
        return allSaved() && !listedFromDamage;
    }

    @Override
    public void close() {
        onInterrupt.close();
        alone(() -> closers.forEach(Runnable::run));
    }

    /** Tries once more, and tells a player who has heard of trouble how it ended. */
    private synchronized boolean allSaved() {
        if (matches == null) {
            return true;
        }
        boolean saved = matches.allSaved().join();
        if (told) {
            console.complain(
                    saved
                            ? console.words().say("trouble.savingAgain")
                            : console.words()
                                    .say(
                                            "trouble.lostRounds",
                                            matches.unsavedRounds().join()));
        }
        return saved;
    }

    /** An interrupt flushes from another thread, which must wait for the write in hand. */
    private synchronized void alone(Runnable work) {
        work.run();
    }

    private DataFolder folder(Consumer<StoreException> news) {
        return folder.get().telling(news).showingUpgrade(this::showUpgrade);
    }

    private void tell(StoreException news) {
        console.complain(StoreException.explain(news, console.words()));
    }

    private void showUpgrade(double share) {
        int tenths = (int) (share * 10);
        if (tenths > tenthsShown) {
            tenthsShown = tenths;
            console.complain(console.words().say("trouble.upgrading", tenths / 10.0));
        }
    }

    private void notSaving(StoreException fault) {
        // Once for the whole run: a nearly full disk fails and works by turns.
        if (!told) {
            told = true;
            String cause = fault.bug()
                    .flatMap(new ErrorLog(folder.get(), Version.read())::write)
                    .map(log -> console.words().say("trouble.logged", log))
                    .orElseGet(() -> StoreException.explain(fault, console.words()));
            console.complain(console.words().say("trouble.notSaving", cause));
        }
    }
}
