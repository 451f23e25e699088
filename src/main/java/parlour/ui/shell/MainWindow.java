package parlour.ui.shell;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import parlour.gamepad.PadListener;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.controls.PanelRequest;
import parlour.ui.gamepad.GamepadInput;
import parlour.ui.input.KeyboardInput;
import parlour.ui.input.KeyboardLayouts;
import parlour.ui.play.HelpRequest;
import parlour.ui.settings.SettingsViewModel;
import parlour.words.Words;

/** Puts the shell on a stage: its title, size, fonts, theme and keys. */
public final class MainWindow {
    private final Stage stage;

    private final WindowNavigator navigator;
    private final GamepadInput gamepads;

    /** Shows Home. The caller shows the stage. */
    public MainWindow(
            Stage stage,
            SettingsViewModel settings,
            Services services,
            WindowNavigator navigator,
            WindowDialogs dialogs) {
        this.stage = stage;

        this.navigator = navigator;
        CompletableFuture<?> fonts = services.tasks().startEarly(Styles::loadFonts);
        CompletableFuture<Image> icon = services.tasks()
                .startEarly(() -> new Image(Objects.requireNonNull(getClass().getResource("icon.png"))
                        .toExternalForm()));
        Scene scene = new Scene(new Group(), WindowPlace.USUAL_WIDTH, WindowPlace.USUAL_HEIGHT);
        // Before any control is made, or JavaFX would first load its own theme for nothing.
        Styles.apply(scene, settings.themeProperty());
        navigator.games().forEach(game -> scene.getStylesheets().add(game.stylesheet()));
        fonts.join();
        ShellView shell = new ShellView(navigator, settings, services.notices());
        scene.setRoot(shell);
        stage.setScene(scene);
        stage.setTitle(Words.shared().say("app.name"));
        stage.getIcons().add(icon.join());
        new WindowPlace(stage, settings, services.scheduler());
        Popups.watch();

        WindowKeys keys = new WindowKeys(stage, shell, navigator, settings, services, dialogs);
        KeyboardLayouts.translateIn(stage);
        gamepads = new GamepadInput(scene, navigator::screen, keys::all, services);
        navigator.visitProperty().subscribe((before, now) -> gamepads.screenChanged());
        KeyboardInput keyboard = new KeyboardInput(scene, keys::all);
        shell.addEventHandler(HelpRequest.ANY, request -> keys.showHelp());
        shell.addEventHandler(
                PanelRequest.ANY, request -> dialogs.closable(request.panel()).show());
        // Esc must stay free to pause.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);

        stage.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                keyboard.releaseAll();
                navigator.screen().ifPresent(Screen::focusLost);
            }
        });
        stage.iconifiedProperty().subscribe((before, now) -> navigator.screen().ifPresent(Screen::focusLost));
        stage.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, this::closeRequested);
        navigator.home();
    }

    /** Call it on the FX thread. */
    public PadListener gamepads() {
        return gamepads;
    }

    private void closeRequested(WindowEvent request) {
        Runnable again = () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
        if (navigator.screen().filter(screen -> !screen.mayLeave(again)).isPresent()) {
            request.consume();
        }
    }
}
