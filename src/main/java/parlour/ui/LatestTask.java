package parlour.ui;

import java.util.function.Consumer;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** One task at a time: starting another cancels the last, whose result is then never used. Use on the FX thread. */
public final class LatestTask {
    private final Tasks tasks;
    private final ObjectProperty<@Nullable Task<?>> current = new SimpleObjectProperty<>();
    private final BooleanBinding running = current.isNotNull();

    /** What long work asks of its task, and tells it. */
    public interface Monitor {
        boolean isCancelled();

        /** From 0 to 1. */
        void progress(double share);
    }

    /** Runs off the FX thread. */
    public interface Work<T> {
        T call(Monitor monitor) throws Exception;
    }

    public LatestTask(Tasks tasks) {
        this.tasks = tasks;
    }

    public BooleanBinding running() {
        return running;
    }

    /** From 0 to 1, or below 0 while it is not known. */
    public ObservableValue<Number> progress() {
        return current.flatMap(Task::progressProperty).orElse(0);
    }

    /** A failure is told to the player. */
    public <T> void start(Work<T> work, Consumer<T> use) {
        start(work, use, tasks.notices()::trouble);
    }

    public <T> void start(Work<T> work, Consumer<T> use, Consumer<Throwable> failed) {
        if (tasks.isClosed()) {
            return;
        }
        Task<T> task = new MonitoredTask<>(work);
        replace(task);
        tasks.start(
                task,
                result -> finish(task, () -> use.accept(result)),
                failure -> finish(task, () -> failed.accept(failure)));
    }

    public void cancel() {
        replace(null);
    }

    private void replace(@Nullable Task<?> next) {
        if (current.get() != null) {
            // Never by interrupting, which would close a file that the thread has open.
            current.get().cancel(false);
        }
        current.set(next);
    }

    /** A task may have ended just before it was replaced. */
    private void finish(Task<?> task, Runnable outcome) {
        if (task.equals(current.get())) {
            current.set(null);
            outcome.run();
        }
    }

    private static final class MonitoredTask<T> extends Task<T> implements Monitor {
        private final Work<T> work;

        MonitoredTask(Work<T> work) {
            this.work = work;
        }

        @Override
        protected T call() throws Exception {
            return work.call(this);
        }

        @Override
        public void progress(double share) {
            updateProgress(share, 1);
        }
    }
}
