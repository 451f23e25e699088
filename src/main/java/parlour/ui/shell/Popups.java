package parlour.ui.shell;

import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.controlsfx.control.PopOver;
import parlour.ui.controls.Magnifier;
import parlour.ui.controls.Nodes;

/** Fits every menu, list and tooltip to the window as it opens, whichever control it belongs to. */
final class Popups {
    private static final ListChangeListener<Window> OPENING = change -> {
        while (change.next()) {
            change.getAddedSubList().forEach(Popups::fit);
        }
    };

    private Popups() {}

    /** Harmless to repeat. */
    static void watch() {
        Window.getWindows().removeListener(OPENING);
        Window.getWindows().addListener(OPENING);
    }

    private static void fit(Window window) {
        // A pop-over aims its arrow by its own layout, so PopOvers enlarges what is inside it.
        if (window instanceof PopupWindow popup && !(popup instanceof PopOver)) {
            Magnifier.enlarge(popup);
            // Without a compositor, a shadow or a round corner shows as white.
            boolean opaque = !Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW);
            for (Node content : popup.getScene().getRoot().getChildrenUnmodifiable()) {
                Nodes.mark(content, "opaque", opaque);
                content.lookupAll(".context-menu").forEach(menu -> Nodes.mark(menu, "opaque", opaque));
            }
        }
    }
}
