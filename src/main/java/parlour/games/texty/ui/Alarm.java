package parlour.games.texty.ui;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;

/** Runs something later on the FX thread. Unlike an animation, it does not keep JavaFX pulsing while it waits. */
final class Alarm {
    private long latest;

    /** In place of whatever was set before. */
    void set(int millis, Runnable action) {
        long mine = ++latest;
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Platform::runLater)
                .execute(() -> {
                    if (mine == latest) {
                        action.run();
                    }
                });
    }

    void cancel() {
        latest++;
    }
}
