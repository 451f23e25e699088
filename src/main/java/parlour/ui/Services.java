package parlour.ui;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import parlour.history.History;
import parlour.match.Matches;
import parlour.match.StoreException;
import parlour.words.Words;

/**
 * What view-models work with.
 *
 * @param reader the one thread that may call {@code history}
 * @param fx the thread that owns view-models and live matches
 * @param folder the data folder
 */
public record Services(
        Matches matches,
        History history,
        Executor reader,
        Executor fx,
        Settings settings,
        Notices notices,
        Preferences preferences,
        Path folder) {
    /** Hands a background result to the FX thread. A failure is told to the player, and {@code otherwise} runs. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback handles the failure.
    public <T> void then(CompletableFuture<T> work, Consumer<T> use, Runnable otherwise) {
        // Through execute, so that a fault in the callback reaches the thread's handler and is not lost in a future.
        work.whenComplete((result, failure) -> fx.execute(() -> {
            if (failure == null) {
                use.accept(result);
            } else {
                notices.trouble(failure);
                otherwise.run();
            }
        }));
    }

    public <T> void then(CompletableFuture<T> work, Consumer<T> use) {
        then(work, use, () -> {});
    }

    /** As {@link #then}, for something the player asked for, who should hear of a failure every time. */
    public <T> void request(CompletableFuture<T> work, Consumer<T> use) {
        then(
                work.<Runnable>handle(
                        (result, failure) -> failure == null ? () -> use.accept(result) : () -> refused(failure)),
                Runnable::run);
    }

    /** Asks the history something on its own thread. */
    public <T> CompletableFuture<T> read(Function<History, T> question) {
        return CompletableFuture.supplyAsync(() -> question.apply(history), reader);
    }

    private void refused(Throwable failure) {
        if (StoreException.behind(failure).isPresent()) {
            notices.post(StoreException.explain(failure, Words.shared()));
        } else {
            notices.trouble(failure);
        }
    }
}
