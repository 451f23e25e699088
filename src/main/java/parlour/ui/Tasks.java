package parlour.ui;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.concurrent.Task;

/** Runs slow work off the FX thread, as JavaFX tasks, and hands each result back on it. Use on the FX thread. */
public final class Tasks implements AutoCloseable {
    private final Executor executor;
    private final Notices notices;
    private boolean closed;

    public Tasks(Executor executor, Notices notices) {
        this.executor = executor;
        this.notices = notices;
    }

    /** Makes threads that do not keep the program alive. */
    public static ThreadFactory threads(String job) {
        return work -> {
            Thread thread = new Thread(work, "parlour-" + job);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** A failure is told to the player. */
    public <T> void run(Callable<T> work, Consumer<T> use) {
        run(work, use, notices::trouble);
    }

    public <T> void run(Callable<T> work, Consumer<T> use, Consumer<Throwable> failed) {
        start(
                new Task<T>() {
                    @Override
                    protected T call() throws Exception {
                        return work.call();
                    }
                },
                use,
                failed);
    }

    /** Starts work whose result is needed in a moment, so that another core can do it meanwhile. Asking for it waits. */
    public <T> CompletableFuture<T> startEarly(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, executor);
    }

    /** Work that has started runs to its end, but no one hears of it. */
    @Override
    public void close() {
        closed = true;
    }

    boolean isClosed() {
        return closed;
    }

    Notices notices() {
        return notices;
    }

    <T> void start(Task<T> task, Consumer<T> use, Consumer<Throwable> failed) {
        task.setOnSucceeded(event -> {
            if (!closed) {
                use.accept(task.getValue());
            }
        });
        task.setOnFailed(event -> {
            if (!closed) {
                failed.accept(task.getException());
            }
        });
        if (!closed) {
            executor.execute(task);
        }
    }
}
