package parlour.dist;

import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import parlour.app.Games;
import parlour.tour.WindowDriver;

/** Starts and resumes each game with no display, so that the JVM can list the classes that this loads. */
public final class TrainingRun {
    private TrainingRun() {}

    public static void main(String[] arguments) {
        WindowDriver.startHeadless();
        try (WindowDriver window = new WindowDriver(Path.of(arguments[0]))) {
            for (String game : Games.PRESETS.ids()) {
                for (String button : List.of("#play", "#play", "#setUp")) {
                    window.go("home");
                    window.press(".game-card." + game + " " + button);
                    window.until(() -> window.scene().lookup("HomeView") == null);
                    window.act(() -> window.scene().snapshot(null));
                    window.key(KeyCode.SPACE);
                }
            }
        } finally {
            Platform.exit();
        }
    }
}
