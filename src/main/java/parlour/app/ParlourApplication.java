package parlour.app;

import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.application.HostServices;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX. The window is built by {@link WindowLauncher}, which meanwhile has other things to get ready. */
public final class ParlourApplication extends Application {
    // JavaFX makes the instance itself, and a process can launch only once.
    private static final CompletableFuture<Started> STARTED = new CompletableFuture<>();

    record Started(Stage stage, HostServices host) {}

    static CompletableFuture<Started> launchInBackground() {
        WindowStorage.named("launcher")
                .newThread(() -> {
                    try {
                        launch(ParlourApplication.class);
                    } catch (RuntimeException | Error e) {
                        STARTED.completeExceptionally(e);
                    }
                })
                .start();
        return STARTED;
    }

    @Override
    public void start(Stage stage) {
        // Closing is the launcher's, which must first see everything saved.
        Platform.setImplicitExit(false);
        STARTED.complete(new Started(stage, getHostServices()));
    }
}
