package parlour.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import parlour.gamepad.PadControl;
import parlour.system.SystemKeys;
import parlour.ui.Screen;
import parlour.ui.Services;
import parlour.ui.controls.KeyButton;
import parlour.ui.home.HomeView;
import parlour.ui.input.KeyBinding;
import parlour.ui.input.PadsInUse;
import parlour.ui.settings.SettingsViewModel;
import parlour.words.Words;

/** All the window's key bindings, and the help that lists them. */
final class WindowKeys {

    private final Words words = Words.shared();
    private final Stage stage;
    private final ShellView shell;
    private final WindowNavigator navigator;
    private final SettingsViewModel settings;
    private final Services services;
    private final WindowDialogs dialogs;

    WindowKeys(
            Stage stage,
            ShellView shell,
            WindowNavigator navigator,
            SettingsViewModel settings,
            Services services,
            WindowDialogs dialogs) {
        this.dialogs = dialogs;
        this.stage = stage;
        this.shell = shell;
        this.navigator = navigator;
        this.settings = settings;
        this.services = services;
    }

    List<KeyBinding> all() {
        return KeyBinding.join(everywhere(), ofScreen(), fallbacks());
    }

    void showHelp() {
        Optional<Screen> screen = navigator.screen();
        screen.ifPresent(Screen::focusLost);
        Dialog<ButtonType> dialog = dialogs.closable(new HelpView(
                screen.flatMap(Screen::rules),
                ofScreen(),
                everywhere(),
                PadsInUse.in(stage.getScene()),
                0.75 * stage.getHeight()));
        dialog.getDialogPane().addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.F1) {
                dialog.close();
            }
        });
        dialog.show();
    }

    private List<KeyBinding> everywhere() {
        return KeyBinding.join(
                List.of(KeyBinding.of("F1", words.say("key.help"), this::showHelp)
                        .onPad(PadControl.SELECT)),
                shell.keys(),
                List.of(
                        KeyBinding.of("Ctrl+M", words.say("settings.mute"), this::toggleMute),
                        KeyBinding.of(
                                SystemKeys.CURRENT.fullScreen(), words.say("key.fullScreen"), this::toggleFullScreen)));
    }

    private List<KeyBinding> ofScreen() {
        return navigator
                .screen()
                .map(screen -> KeyBinding.join(screen.keys(), KeyButton.keysWithin(screen)))
                .orElse(List.of());
    }

    /** For keys that the screen has no use for. */
    private List<KeyBinding> fallbacks() {
        List<KeyBinding> keys = new ArrayList<>();
        // JavaFX opens a list only with F4 or Alt and Down, which few would guess.
        if (stage.getScene().getFocusOwner() instanceof ComboBox<?> list && !list.isShowing()) {
            keys.add(KeyBinding.of("Space", "", list::show));
        }
        boolean atHome = navigator.screen().filter(HomeView.class::isInstance).isPresent();
        keys.add(KeyBinding.of("Esc", "", atHome ? services.notices()::dismiss : navigator::home));
        return keys;
    }

    private void toggleMute() {
        boolean muted = !settings.mutedProperty().get();
        settings.mutedProperty().set(muted);
        services.confirm(words.say(muted ? "notice.muted" : "notice.unmuted"));
    }

    private void toggleFullScreen() {
        stage.setFullScreen(!stage.isFullScreen());
        if (stage.isFullScreen()) {
            services.confirm(words.say("notice.fullScreen", KeyBinding.legendOf(SystemKeys.CURRENT.fullScreen())));
        }
    }
}
