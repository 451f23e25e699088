package parlour.ui.controls;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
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
                reveal(getContent().sceneToLocal(now.localToScene(now.getLayoutBounds())));
            }
        });
    }

    private void reveal(Bounds control) {
        double view = getViewportBounds().getHeight();
        double hidden = getContent().getLayoutBounds().getHeight() - view;
        if (hidden > 0) {
            double top = Math.max(
                    control.getMaxY() + MARGIN - view, Math.min(getVvalue() * hidden, control.getMinY() - MARGIN));
            setVvalue(top / hidden);
        }
    }
}
