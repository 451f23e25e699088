package parlour.app;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Application;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import parlour.match.Matches;
import parlour.storage.folder.DataFolder;

/** The JavaFX application. {@link WindowLauncher} says what it opens. */
public final class ParlourApplication extends Application {
    private static final int MILLIS_BEFORE_NATIVE_LIBRARIES = 1_500;

    // JavaFX makes the instance itself, and a process can launch only once.
    private static @Nullable Request request;
    private static boolean allSaved = true;

    private @Nullable WindowWiring window;
    private Subscription connecting = Subscription.EMPTY;

    private record Request(CompletableFuture<WindowStorage> storage, Consumer<WindowWiring> firstScreen) {}

    /** Waits for the window to close, and says whether every round was stored. */
    static boolean run(DataFolder folder, Consumer<WindowWiring> firstScreen) {
        // The history opens while JavaFX starts, which leaves a core free.
        request = new Request(CompletableFuture.supplyAsync(() -> new WindowStorage(folder)), firstScreen);
        launch(ParlourApplication.class);
        return allSaved;
    }

    @Override
    public void start(Stage stage) {
        Request asked = Objects.requireNonNull(request);
        window = new WindowWiring(asked.storage().join(), stage, getHostServices()::showDocument, Matches::freshSeed);
        Thread.setDefaultUncaughtExceptionHandler(window.crashHandler());
        asked.firstScreen().accept(window);
        stage.show();
        // Later, so that loading native libraries takes no core from the first frame.
        connecting = window.services().scheduler().after(MILLIS_BEFORE_NATIVE_LIBRARIES, window::connectDevices);
    }

    @Override
    public void stop() {
        connecting.unsubscribe();
        if (window != null) {
            window.close();
            allSaved = window.allSaved();
        }
    }
}
