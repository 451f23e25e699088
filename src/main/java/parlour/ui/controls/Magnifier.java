package parlour.ui.controls;

import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.stage.PopupWindow;
import javafx.stage.Window;

/** Makes what opens in a window of its own as large as the screen that it opens from. */
public final class Magnifier {
    /** The scene's property for the text size, as far as the window has room for it. */
    public static final String SIZE = "parlour.textSize";

    /** The scene's property for the part of that size which the shell has not applied. */
    public static final String OWED = "parlour.textSize.owed";

    private Magnifier() {}

    static ObservableValue<Double> owed(Scene scene) {
        return Bindings.valueAt(scene.getProperties(), OWED).map(Double.class::cast);
    }

    /** The content, at the size of what is in the window. */
    public static Group enlarged(Node content, Window like) {
        double factor = factorOf(like);
        content.getTransforms().setAll(new Scale(factor, factor));
        return new Group(content);
    }

    /** Enlarges a menu, list or tooltip that is about to show. */
    public static void enlarge(PopupWindow popup) {
        double factor = factorOf(popup);
        Region root = (Region) popup.getScene().getRoot();
        for (Node content : root.getChildrenUnmodifiable()) {
            content.getTransforms().setAll(new Scale(factor, factor));
            // A pop-up keeps its root on the screen, and a layout takes no account of transforms.
            root.minWidthProperty().bind(content.layoutBoundsProperty().map(bounds -> bounds.getWidth() * factor));
            root.minHeightProperty().bind(content.layoutBoundsProperty().map(bounds -> bounds.getHeight() * factor));
        }
    }

    /** How much larger than usual the window's text is. */
    public static double factorOf(Window window) {
        if (window instanceof PopupWindow popup) {
            return factorOf(popup.getOwnerWindow());
        }
        Scene scene = window.getScene();
        return scene != null && scene.getProperties().get(SIZE) instanceof Double factor ? factor : 1;
    }
}
