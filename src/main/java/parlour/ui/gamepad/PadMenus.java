package parlour.ui.gamepad;

import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.MenuButton;
import javafx.scene.control.PopupControl;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.controlsfx.control.ToggleSwitch;
import parlour.gamepad.PadControl;
import parlour.ui.Screen;
import parlour.ui.controls.FieldFocus;

/** Works the controls of whichever window has the focus, mostly by the keys that they already know. */
final class PadMenus {
    private boolean sendingKey;

    /** Whether the key event now being handled came from a gamepad. */
    boolean isSendingKey() {
        return sendingKey;
    }

    void press(PadControl control, Scene scene) {
        Node focused = Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot());
        switch (control) {
            case SOUTH, START -> choose(focused);
            case EAST -> send(focused, KeyCode.ESCAPE, false);
            case LEFT_SHOULDER -> send(focused, KeyCode.TAB, true);
            case RIGHT_SHOULDER -> send(focused, KeyCode.TAB, false);
            case UP -> moveUpOrDown(focused, KeyCode.UP, -1);
            case DOWN -> moveUpOrDown(focused, KeyCode.DOWN, 1);
            case LEFT -> moveSideways(focused, KeyCode.LEFT);
            case RIGHT -> moveSideways(focused, KeyCode.RIGHT);
            default -> {}
        }
    }

    static boolean listIsOpen() {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof PopupControl && !(window instanceof Tooltip));
    }

    private void choose(Node focused) {
        if (listIsOpen()) {
            send(focused, KeyCode.ENTER, false);
        } else if (focused instanceof MenuButton menu) {
            menu.show();
        } else if (focused instanceof ComboBoxBase<?> list) {
            list.show();
        } else if (focused instanceof ButtonBase button) {
            button.fire();
        } else if (focused instanceof ToggleSwitch) {
            send(focused, KeyCode.SPACE, false);
        } else {
            send(focused, KeyCode.ENTER, false);
        }
    }

    /** These controls would keep the arrow for themselves, and the focus could never leave them. */
    private void moveUpOrDown(Node focused, KeyCode arrow, int direction) {
        boolean keepsArrows = focused instanceof TextInputControl
                || focused instanceof ComboBoxBase
                || focused instanceof ToggleButton
                || focused instanceof MenuButton
                || focused instanceof Slider
                || focused instanceof ToggleSwitch
                || !(focused instanceof Control);
        if (keepsArrows && !listIsOpen()) {
            // The nearest part of the screen that has a field that way, so that the focus keeps to its column.
            Node part = focused;
            while (part != null && !FieldFocus.move(part, direction) && !(part instanceof Screen)) {
                part = part.getParent();
            }
        } else {
            send(focused, arrow, false);
        }
    }

    private void moveSideways(Node focused, KeyCode arrow) {
        boolean noUseForArrows =
                focused instanceof TextInputControl || focused instanceof MenuButton || focused instanceof ToggleSwitch;
        if ((noUseForArrows || endsItsGroup(focused, arrow)) && !listIsOpen()) {
            send(focused, KeyCode.TAB, arrow == KeyCode.LEFT);
        } else {
            send(focused, arrow, false);
        }
    }

    /** The arrow would wrap round to the group's other end, and never reach what is beside it. */
    private static boolean endsItsGroup(Node focused, KeyCode arrow) {
        if (focused instanceof ToggleButton button && button.getToggleGroup() != null) {
            List<Toggle> group = button.getToggleGroup().getToggles();
            return group.indexOf(button) == (arrow == KeyCode.LEFT ? 0 : group.size() - 1);
        }
        return false;
    }

    private void send(Node target, KeyCode key, boolean shift) {
        Scene scene = target.getScene();
        sendingKey = true;
        try {
            target.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, shift, false, false, false));
            // The press may have taken the target off the screen.
            Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot())
                    .fireEvent(new KeyEvent(KeyEvent.KEY_RELEASED, "", "", key, shift, false, false, false));
        } finally {
            sendingKey = false;
        }
    }
}
