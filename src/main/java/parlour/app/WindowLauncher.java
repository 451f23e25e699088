package parlour.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import parlour.match.StoreException;
import parlour.storage.folder.DataFolder;
import parlour.ui.controls.Fxml;
import parlour.ui.shell.FirstFrame;
import parlour.ui.shell.Styles;
import parlour.words.Words;

/** Opens the window and waits for it to close. */
final class WindowLauncher {
    /** The runnable jar has JavaFX on the class path on purpose. A class of its own, because logging is slow to start. */
    private static final class JarWarning {
        // Held here because the logging system keeps its loggers only weakly.
        private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

        static void silence() {
            JAVAFX_LOG.setFilter(
                    entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        }
    }

    /** There is nothing to open a window on. */
    static final class NoDisplay extends RuntimeException {
        private static final long serialVersionUID = 1;

        NoDisplay(String reason) {
            super(reason);
        }
    }

    private WindowLauncher() {}

    static void open(DataFolder folder, Opening opening) {
        if (!Platform.class.getModule().isNamed()) {
            JarWarning.silence();
        }
        ParlourApplication.Started started = startToolkit();
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Platform.runLater(() -> {
            try {
                Stage stage = started.stage();
                WindowWiring window = new WindowWiring(folder, stage, started.host()::showDocument);
                Thread.setDefaultUncaughtExceptionHandler(window.unexpected());
                stage.setOnHidden(event -> closed.completeAsync(() -> close(window), Runnable::run));
                FirstFrame.then(stage, window.shell()::rehearse);
                opening.in(window.shell());
                stage.show();
            } catch (RuntimeException | Error e) {
                closed.completeExceptionally(e);
            }
        });
        if (!closed.join()) {
            throw new StoreException("trouble.lost");
        }
    }

    /** Says whether everything was saved. */
    private static boolean close(WindowWiring window) {
        window.close();
        return window.allSaved();
    }

    private static ParlourApplication.Started startToolkit() {
        boolean needsX =
                System.getProperty("os.name", "").contains("Linux") && System.getProperty("glass.platform") == null;
        // Asked first because, with no display, JavaFX prints pages of trace before it fails.
        if (needsX && System.getenv().getOrDefault("DISPLAY", "").isBlank()) {
            throw new NoDisplay("there is no display");
        }
        CompletableFuture<ParlourApplication.Started> starting = ParlourApplication.launchInBackground();
        // JavaFX starts on one core, so another can meet the bundles, the locale's formats, FXML and CSS.
        Fxml.warmUp();
        Games.CATALOGUE.games().forEach(game -> Words.of(game.id()).say("player.usual", 1));
        Styles.warmUp();
        try {
            return starting.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof UnsupportedOperationException refusal) {
                throw new NoDisplay(
                        String.valueOf(refusal.getMessage()).contains("DISPLAY")
                                ? "the display does not answer"
                                : "GTK 3 could not be loaded");
            }
            throw e;
        }
    }
}
