package parlour.ui.controls;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.ToggleButton;

/** Moves the focus up and down a form, a row at a time. */
public final class FieldFocus {
    private FieldFocus() {}

    /** {@code direction} is 1 for down and -1 for up. At either end the focus stays, and this returns false. */
    public static boolean move(Node form, int direction) {
        Node focused = form.getScene().getFocusOwner();
        Bounds from = inScene(focused == null ? form : focused);
        ToDoubleFunction<Node> beyond = field -> direction * (inScene(field).getCenterY() - from.getCenterY());
        Optional<Node> next = form.lookupAll("*").stream()
                .filter(FieldFocus::isField)
                .filter(field -> beyond.applyAsDouble(field) > from.getHeight() / 2)
                // The nearest row, and in it the field on the left.
                .min(Comparator.<Node>comparingLong(field -> Math.round(beyond.applyAsDouble(field) / 24))
                        .thenComparingDouble(field -> inScene(field).getMinX()));
        next.ifPresent(Node::requestFocus);
        return next.isPresent();
    }

    private static boolean isField(Node node) {
        boolean unchosen = node instanceof ToggleButton toggle
                && toggle.getToggleGroup() != null
                && toggle.getToggleGroup().getSelectedToggle() != null
                && !toggle.isSelected();
        return node instanceof Control
                && node.isFocusTraversable()
                && !node.isDisabled()
                && !unchosen
                && !(node.getParent() instanceof ComboBoxBase)
                && Nodes.inSight(node);
    }

    private static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }
}
