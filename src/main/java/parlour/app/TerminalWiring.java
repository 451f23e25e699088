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
            SqliteMatchStore store = new SqliteMatchStore(folder.get(), Games.rules());
            closers.add(store::close);
            matches = new Matches(
                    store,
                    Runnable::run,
                    Clock.systemUTC(),
                    fault -> console.complain(
                            console.words().say("trouble.notSaving", StoreException.explain(fault, console.words()))));
        }
        return matches;
    }

    @Override
    public History history() {
        SqliteHistory history = new SqliteHistory(folder.get());
        closers.add(history::close);
        return history;
    }

    boolean allSaved() {
        return matches == null || matches.allSaved().join();
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
    }
}
