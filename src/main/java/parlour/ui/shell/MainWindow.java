package parlour.ui.shell;

import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import parlour.ui.settings.SettingsViewModel;
import parlour.ui.settings.Theme;
import parlour.words.Words;

/** The stage and its scene: title, size, fonts and theme. */
public final class MainWindow {
    private final Stage stage;
    private final Scene scene;
    private final CompletableFuture<?> fonts;
    private final SettingsViewModel settings;

    /** Comes before any control is made, or JavaFX would first load its own theme for nothing. */
    public MainWindow(Stage stage, SettingsViewModel settings) {
        this.stage = stage;
        this.settings = settings;
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        scene = new Scene(new Group(), Math.min(1_280, screen.getWidth()), Math.min(720, screen.getHeight()));
        fonts = Lato.loadInBackground();
        Styles.dress(scene, settings.dark());
        stage.setScene(scene);
        stage.setTitle(Words.shared().say("app.name"));
        new WindowPlace(stage, settings);
    }

    /** Puts the shell in the window, showing Home. */
    public void hold(ShellView shell) {
        scene.getStylesheets().addAll(shell.gameStylesheets());
        fonts.join();
        scene.setRoot(shell);
        FirstFrame.then(stage, () -> {
            stage.getIcons().setAll(Logo.picture(128));
            Popups.watch();
        });
        new Keyboard(stage, shell);
        stage.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, request -> {
            Runnable again = () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
            if (shell.screen().filter(screen -> !screen.mayLeave(again)).isPresent()) {
                request.consume();
            }
        });
        // Esc must stay free to pause.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        shell.shortcuts().put(new KeyCodeCombination(KeyCode.F11), () -> {
            stage.setFullScreen(!stage.isFullScreen());
            if (stage.isFullScreen()) {
                shell.toast("toast.fullScreen");
            }
        });
        // JavaFX 21 has no news of the system's theme, so it is asked whenever the player comes back to the window.
        stage.focusedProperty().addListener((source, before, focused) -> {
            if (focused && settings.themeProperty().get() == Theme.SYSTEM) {
                SystemTheme.ask(theme -> Platform.runLater(() -> settings.systemPrefers(theme)));
            }
        });

        shell.home();
    }
}
