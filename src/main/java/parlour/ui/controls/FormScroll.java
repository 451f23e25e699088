package parlour.ui.controls;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;

/** Scrolls a form that is too tall for the window, and keeps the focused control in view. */
public final class FormScroll extends ScrollPane {
    private static final double MARGIN = 24;

    private final ObservableValue<Node> focused = sceneProperty().flatMap(Scene::focusOwnerProperty);

    public FormScroll() {
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        focused.addListener((source, before, now) -> {
            if (now != null && getContent() != null && getContent().isFocusWithin()) {
                reveal(now);
            }
        });
    }

    /** Brings a node into view, if it is in a form that scrolls. */
    public static void show(Node node) {
        for (Parent above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof FormScroll form) {
                form.reveal(node);
            }
        }
    }

    private void reveal(Node node) {
        Bounds control = getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double view = getViewportBounds().getHeight();
        double hidden = getContent().getLayoutBounds().getHeight() - view;
        if (hidden > 0) {
            double top = Math.max(
                    control.getMaxY() + MARGIN - view, Math.min(getVvalue() * hidden, control.getMinY() - MARGIN));
            setVvalue(top / hidden);
        }
    }
}
