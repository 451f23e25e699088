package parlour.ui.shell;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import parlour.ui.Screen;
import parlour.ui.controls.Nodes;

/** Routes the window's keys: shortcuts first, then the screen, then Esc. A held key never acts twice. */
final class Keyboard {
    /** Held down, these would press one button after another as screens change under them. */
    private static final Set<KeyCode> NEVER_REPEAT = EnumSet.of(KeyCode.ENTER, KeyCode.SPACE, KeyCode.ESCAPE);

    private final ShellView shell;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private final Set<KeyCode> used = EnumSet.noneOf(KeyCode.class);

    Keyboard(Stage stage, ShellView shell) {
        this.shell = shell;
        Scene scene = stage.getScene();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, this::released);
        stage.focusedProperty().addListener((source, before, focused) -> {
            if (!focused) {
                letGo();
            }
        });
        stage.iconifiedProperty().addListener((source, before, minimised) -> letGo());
    }

    private void pressed(KeyEvent event) {
        KeyCode key = event.getCode();
        if (held.add(key)) {
            if (route(event)) {
                used.add(key);
                event.consume();
            }
        } else if (used.contains(key)
                || (NEVER_REPEAT.contains(key) && !(event.getTarget() instanceof TextInputControl))) {
            event.consume();
        }
    }

    private void released(KeyEvent event) {
        held.remove(event.getCode());
        if (used.remove(event.getCode())) {
            event.consume();
        }
        shell.screen().ifPresent(screen -> screen.keyReleased(event.getCode()));
    }

    private boolean route(KeyEvent event) {
        if (event.getTarget() instanceof Node target
                && target.getPseudoClassStates().contains(PseudoClass.getPseudoClass(Nodes.WANTS_EVERY_KEY))) {
            return false;
        }
        for (Map.Entry<KeyCombination, Runnable> shortcut : shell.shortcuts().entrySet()) {
            if (shortcut.getKey().match(event)) {
                shortcut.getValue().run();
                return true;
            }
        }
        if (shell.help().isPresent()) {
            shell.help().get().keyPressed(event.getCode());
            return true;
        }
        if (event.isControlDown() || event.isAltDown() || event.isMetaDown()) {
            return false;
        }
        if (shell.screen().filter(screen -> screen.keyPressed(event.getCode())).isPresent()) {
            return true;
        }
        return fallBack(event);
    }

    /** For keys that the screen had no use for. */
    private boolean fallBack(KeyEvent event) {
        // JavaFX opens a list only with F4 or Alt and Down, which few would guess.
        if (event.getCode() == KeyCode.SPACE
                && event.getTarget() instanceof ComboBox<?> list
                && !list.isEditable()
                && !list.isShowing()) {
            list.show();
            return true;
        }
        if (event.getCode() == KeyCode.F1) {
            shell.showHelp(null);
            return true;
        }
        if (event.getCode() == KeyCode.ESCAPE) {
            shell.back();
            return true;
        }
        return false;
    }

    private void letGo() {
        held.clear();
        used.clear();
        shell.screen().ifPresent(Screen::focusLost);
    }
}
