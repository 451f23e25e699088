package parlour.app;

import java.util.function.Consumer;
import java.util.logging.Logger;
import javafx.application.Platform;
import parlour.match.StoreException;
import parlour.storage.folder.DataFolder;
import parlour.system.OperatingSystem;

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

    /** {@code firstScreen} may go somewhere in the place of Home. */
    static void open(DataFolder folder, Consumer<WindowWiring> firstScreen) {
        if (!Platform.class.getModule().isNamed()) {
            JarWarning.silence();
        }

        boolean needsX =
                OperatingSystem.CURRENT == OperatingSystem.LINUX && System.getProperty("glass.platform") == null;
        // Asked first because, with no display, JavaFX prints pages of trace before it fails.
        if (needsX && System.getenv().getOrDefault("DISPLAY", "").isBlank()) {
            throw new NoDisplay("there is no display");
        }
        try {
            if (!ParlourApplication.run(folder, firstScreen)) {
                throw new StoreException("trouble.lost");
            }
        } catch (UnsupportedOperationException refusal) {
            throw new NoDisplay(
                    String.valueOf(refusal.getMessage()).contains("DISPLAY")
                            ? "the display does not answer"
                            : "GTK 3 could not be loaded");
        }
    }
}
