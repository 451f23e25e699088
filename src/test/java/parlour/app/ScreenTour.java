package parlour.app;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.stage.Stage;
import org.controlsfx.control.SegmentedButton;
import parlour.core.Game;
import parlour.storage.DataFolder;

/** Visits every screen in both themes and prints each place. Anything else that it prints is a fault. */
public final class ScreenTour {
    private ScreenTour() {}

    public static void main(String[] arguments) throws Exception {
        Platform.startup(() -> {});
        Stage stage = onFx(Stage::new);
        WindowWiring window = onFx(() -> new WindowWiring(new DataFolder(Path.of(arguments[0])), stage, address -> {}));
        step(stage, stage::show);
        for (String theme : List.of("Light", "Dark")) {
            press(stage, "#place-settings");
            step(
                    stage,
                    () -> stage.getScene().getRoot().lookupAll(".toggle-button").stream()
                            .map(ToggleButton.class::cast)
                            .filter(button -> button.getText().equals(theme))
                            .forEach(ToggleButton::fire));
            for (Game<?, ?, ?> game : Games.rules()) {
                press(stage, "#place-" + game.id());
                press(stage, "#start");
            }
            visitTheEditor(stage);
            press(stage, "#place-history");
            press(stage, "#place-home");
        }
        step(stage, window::close);
        System.out.println("module " + ScreenTour.class.getModule().getName());
        Platform.exit();
    }

    private static void visitTheEditor(Stage stage) throws Exception {
        for (String button : List.of("#place-texty", "#edit", "#copy")) {
            press(stage, button);
        }
        await(stage, "#tabs");
        for (ToggleButton tab : onFx(() -> ((SegmentedButton) stage.getScene().lookup("#tabs")).getButtons())) {
            step(stage, tab::fire);
        }
        for (String button : List.of("#play", "#stop", "#saveAs")) {
            press(stage, button);
        }
    }

    /** The editor's pages come once their work in the background is done. */
    private static void await(Stage stage, String selector) throws Exception {
        for (int waits = 0; waits < 3_000 && onFx(() -> stage.getScene().lookup(selector) == null); waits++) {
            Thread.sleep(10);
        }
    }

    private static void press(Stage stage, String selector) throws Exception {
        await(stage, selector);
        step(stage, () -> ((Button) stage.getScene().lookup(selector)).fire());
        System.out.println(selector);
    }

    /** The snapshot forces CSS, layout and drawing. */
    private static void step(Stage stage, Runnable action) throws Exception {
        onFx(() -> {
            action.run();
            return stage.getScene().snapshot(null);
        });
    }

    private static <T> T onFx(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        Platform.runLater(task);
        try {
            return task.get(60, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            e.printStackTrace();
            System.exit(1);
            throw e;
        }
    }
}
