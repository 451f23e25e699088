package parlour.app;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.history.History;
import parlour.match.Matches;
import parlour.match.StoreException;
import parlour.storage.DataFolder;
import parlour.storage.SqliteHistory;
import parlour.storage.SqliteMatchStore;
import parlour.terminal.Console;
import parlour.terminal.Terminal;

/** Gives commands the real data folder, with storage on the calling thread. */
final class TerminalWiring implements Terminal, AutoCloseable {
    private final Console console;
    private final Supplier<DataFolder> folder;
    private final List<Runnable> closers = new ArrayList<>();
    private @Nullable Matches matches;
    private boolean told;

    TerminalWiring(Console console, Supplier<DataFolder> folder) {
        this.console = console;
        this.folder = folder;
    }

    @Override
    public Console console() {
        return console;
    }

    @Override
    public Matches matches() {
        if (matches == null) {
            SqliteMatchStore store = new SqliteMatchStore(folder(), Games.rules());
            closers.add(store::close);
            matches = new Matches(store, Runnable::run, Clock.systemUTC(), this::notSaving);
        }
        return matches;
    }

    @Override
    public History history() {
        SqliteHistory history = new SqliteHistory(folder());
        closers.add(history::close);
        return history;
    }

    boolean allSaved() {
        boolean saved = matches == null || matches.allSaved().join();
        if (saved && told) {
            console.complain(console.words().say("trouble.savingAgain"));
        }
        return saved;
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
    }

    private DataFolder folder() {
        return folder.get().telling(news -> console.complain(StoreException.explain(news, console.words())));
    }

    private void notSaving(StoreException fault) {
        // Once for the whole run: a nearly full disk fails and works by turns.
        if (!told) {
            told = true;
            console.complain(console.words().say("trouble.notSaving", StoreException.explain(fault, console.words())));
        }
    }
}
