package parlour.ui.controls;

import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;

/** Bindings that views need again and again. */
public final class Nodes {
    /** The pseudo-class of a control that is waiting for any key, shortcuts and Esc included. */
    public static final String WANTS_EVERY_KEY = "listening";

    private Nodes() {}

    /** Hides the node, and gives up its room, whenever the condition is false. */
    public static void showWhen(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
    }

    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Shows the text, and takes no room while it is empty. */
    public static void showText(Label label, ObservableValue<String> text) {
        label.textProperty().bind(text);
        showWhen(label, label.textProperty().isNotEmpty());
    }

    /** Shows what is wrong with a field, and marks the field while anything is. */
    public static void showError(Label label, Node field, ObservableValue<String> error) {
        showText(label, error);
        label.visibleProperty().subscribe(wrong -> mark(field, "danger", wrong));
    }

    /** Sets {@code :one} or {@code :two}, which give a node its player's colour, or neither for null. */
    public static void tint(Node node, @Nullable Seat seat) {
        mark(node, "one", seat == Seat.ONE);
        mark(node, "two", seat == Seat.TWO);
    }

    public static void mark(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** Whether the player has moved to a control by keyboard, so that Space is that control's. */
    public static boolean keyboardIsOnControl(Node inScene) {
        return inScene.getScene().getFocusOwner() instanceof ButtonBase button && button.isFocusVisible();
    }

    /** A tooltip that is made when the pointer first comes, since each is a window and slow to make. */
    public static void tip(Control control, Supplier<String> text) {
        control.hoverProperty().subscribe((before, now) -> {
            if (control.getTooltip() == null) {
                control.setTooltip(new Tooltip());
            }
            control.getTooltip().setText(text.get());
        });
    }
}
