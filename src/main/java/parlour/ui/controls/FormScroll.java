package parlour.ui.controls;

import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;

/** Scrolls a form that is too large for the window, and keeps the focused control in view. */
public final class FormScroll extends ScrollPane {
    private static final double MARGIN = 24;

    private final ObservableValue<Node> focused = sceneProperty().flatMap(Scene::focusOwnerProperty);

    private final ObservableValue<Bounds> contentBounds = contentProperty().flatMap(Node::layoutBoundsProperty);

    public FormScroll() {
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        focused.subscribe((before, now) -> revealFocus());
        contentBounds.subscribe((before, now) -> revealFocus());
    }

    /** Brings a node into view, if it is in a form that scrolls. */
    public static void show(Node node) {
        for (Parent above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof FormScroll form) {
                form.reveal(node);
            }
        }
    }

    /** Later, since a screen takes the focus before it has been laid out. */
    private void revealFocus() {
        Platform.runLater(() -> {
            Node now = focused.getValue();
            if (now != null && getContent() != null && getContent().isFocusWithin()) {
                getScene().getRoot().layout();
                reveal(now);
            }
        });
    }

    private void reveal(Node node) {
        Bounds control = getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
        Bounds all = getContent().getLayoutBounds();
        reveal(
                vvalueProperty(),
                control.getMinY(),
                control.getMaxY(),
                getViewportBounds().getHeight(),
                all.getHeight());
        if (getHbarPolicy() != ScrollBarPolicy.NEVER) {
            reveal(
                    hvalueProperty(),
                    control.getMinX(),
                    control.getMaxX(),
                    getViewportBounds().getWidth(),
                    all.getWidth());
        }
    }

    private static void reveal(DoubleProperty scroll, double from, double to, double view, double all) {
        double hidden = all - view;
        if (hidden > 0) {
            scroll.set(Math.max(to + MARGIN - view, Math.min(scroll.get() * hidden, from - MARGIN)) / hidden);
        }
    }
}
