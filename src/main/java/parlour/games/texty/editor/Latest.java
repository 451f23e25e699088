package parlour.games.texty.editor;

import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Runs jobs one at a time, and passes over any that a newer one has overtaken while it waited. */
public final class Latest implements Executor {
    private final Executor threads;
    private @Nullable Runnable waiting;
    private boolean busy;

    public Latest(Executor threads) {
        this.threads = threads;
    }

    @Override
    public void execute(Runnable job) {
        synchronized (this) {
            waiting = job;
            if (busy) {
                return;
            }
            busy = true;
        }
        threads.execute(this::work);
    }

    private void work() {
        for (Runnable job = next(); job != null; job = next()) {
            job.run();
        }
    }

    private synchronized @Nullable Runnable next() {
        Runnable job = waiting;
        waiting = null;
        busy = job != null;
        return job;
    }
}
