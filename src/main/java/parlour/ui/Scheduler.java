package parlour.ui;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.util.Subscription;

/** Runs something later on the FX thread. Unlike an animation, it does not keep JavaFX drawing while it waits. */
public interface Scheduler {
    /** Unsubscribing calls it off. */
    Subscription after(int millis, Runnable action);

    static Scheduler realTime() {
        return (millis, action) -> {
            AtomicBoolean wanted = new AtomicBoolean(true);
            CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Platform::runLater)
                    .execute(() -> {
                        if (wanted.get()) {
                            action.run();
                        }
                    });
            return () -> wanted.set(false);
        };
    }
}
