package parlour.games.texty.ui.cells;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;

/** Runs something later on the FX thread. Unlike an animation, it does not keep JavaFX pulsing while it waits. */
public final class Alarm {
    private long latest;

    /** In place of whatever was set before. */
    public void set(int millis, Runnable action) {
        long mine = ++latest;
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Platform::runLater)
                .execute(() -> {
                    if (mine == latest) {
                        action.run();
                    }
                });
    }

    public void cancel() {
        latest++;
    }
}
