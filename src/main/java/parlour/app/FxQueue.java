package parlour.app;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.application.Platform;

/** Runs work on the FX thread, in order. It keeps what comes before {@link #start}, when JavaFX would refuse it. */
final class FxQueue implements Executor {
    private final List<Runnable> early = new ArrayList<>();
    private boolean started;

    @Override
    public synchronized void execute(Runnable work) {
        if (started) {
            Platform.runLater(work);
        } else {
            early.add(work);
        }
    }

    synchronized void start() {
        started = true;
        early.forEach(Platform::runLater);
        early.clear();
    }
}
