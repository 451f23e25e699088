package parlour.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Labeled;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableCell;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;
import org.controlsfx.control.CheckComboBox;
import parlour.ui.controls.KeyButton;
import parlour.ui.controls.Nodes;

/** What would shut someone out of the screen that is showing. Use on the FX thread. */
final class AccessCheck {
    private static final double LEAST_CONTRAST = 4.5;

    private final Scene scene;
    private final List<Node> nodes;
    private final List<String> faults = new ArrayList<>();

    /** Only {@code front} is inspected: whatever a sheet or menu covers is meant to be dim. */
    private AccessCheck(Node front) {
        scene = front.getScene();
        nodes = WindowDriver.inSight(front).filter(node -> !node.isDisabled()).toList();
    }

    static List<String> faultsOf(Node front) {
        AccessCheck inspection = new AccessCheck(front);
        inspection.nodes.stream().filter(AccessCheck::worked).forEach(inspection::control);
        inspection.nodes.forEach(inspection::fit);
        inspection.contrast();
        return inspection.faults;
    }

    private static boolean worked(Node node) {
        boolean partOfAnother = node.getParent() instanceof ComboBoxBase
                || node.getParent() instanceof Spinner
                || node.getParent() instanceof CheckComboBox;
        return !partOfAnother
                && (node.isFocusTraversable()
                        || node instanceof ButtonBase
                        || node instanceof TextInputControl
                        || node instanceof Slider
                        || node instanceof ComboBoxBase);
    }

    private void control(Node node) {
        Object name = node instanceof Labeled
                ? node.queryAccessibleAttribute(AccessibleAttribute.TEXT)
                : node.getAccessibleText();
        if ((name == null || name.toString().isBlank())
                && node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) == null) {
            faults.add("no accessible name: " + node);
        }
        if (!node.isFocusTraversable() && !(node instanceof KeyButton) && node.getAccessibleHelp() == null) {
            faults.add("neither Tab nor a key of its own reaches " + node);
        }
        // A text field has its caret.
        if (node.isFocusTraversable()
                && !(node instanceof TextInputControl)
                && looks(node, true).equals(looks(node, false))) {
            faults.add("the focus does not show on " + node);
        }
        looks(node, node.isFocused());
    }

    private static List<Object> looks(Node node, boolean focused) {
        Stream.of("focused", "focus-visible", "focus-within").forEach(state -> Nodes.mark(node, state, focused));
        node.applyCss();
        return WindowDriver.inSight(node)
                .<Object>map(part -> part instanceof Region region
                        ? Arrays.asList(region.getBackground(), region.getBorder())
                        : part instanceof Shape shape ? Arrays.asList(shape.getFill(), shape.getStroke()) : "")
                .toList();
    }

    private void fit(Node node) {
        // A table's columns can be widened, and its chosen row is shown whole beside it.
        if (node instanceof Labeled label
                && !(node instanceof TableCell)
                && label.getContentDisplay() != ContentDisplay.GRAPHIC_ONLY
                && label.getTextOverrun() == OverrunStyle.ELLIPSIS) {
            label.getChildrenUnmodifiable().stream()
                    .filter(child -> child instanceof Text shown
                            && shown.getText().endsWith("...")
                            && !label.getText().endsWith("..."))
                    .forEach(cut -> faults.add("cut short: " + label.getText()));
        }
    }

    /** The ground is read from a picture of the screen without its text, so gradients and overlaps count as they look. */
    private void contrast() {
        List<Text> texts = nodes.stream()
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .filter(text ->
                        text.getFill() instanceof Color && !text.getText().isBlank())
                .toList();
        Image whole = scene.snapshot(null);
        texts.forEach(text -> text.setScaleX(0));
        Image bare = scene.snapshot(null);
        texts.forEach(text -> text.setScaleX(1));
        for (Text text : texts) {
            groundOf(text.localToScene(text.getLayoutBounds()), whole, bare).ifPresent(ground -> {
                Color ink = (Color) text.getFill();
                double strength = ink.getOpacity();
                for (Node node = text; node != null; node = node.getParent()) {
                    strength *= node.getOpacity();
                }
                double one = luminance(ground.interpolate(ink, strength)) + 0.05;
                double other = luminance(ground) + 0.05;
                double ratio = Math.max(one, other) / Math.min(one, other);
                if (strength > 0 && ratio < LEAST_CONTRAST && inView(text)) {
                    faults.add(String.format(Locale.ROOT, "contrast %.1f: %s", ratio, text.getText()));
                }
            });
        }
    }

    /** Under the first inked pixel along the middle of the text. Empty if none shows. */
    private static Optional<Color> groundOf(Bounds box, Image whole, Image bare) {
        int y = (int) box.getCenterY();
        return IntStream.range(Math.max(0, (int) box.getMinX()), (int) Math.min(whole.getWidth(), box.getMaxX()))
                .filter(x -> y >= 0
                        && y < whole.getHeight()
                        && whole.getPixelReader().getArgb(x, y)
                                != bare.getPixelReader().getArgb(x, y))
                .mapToObj(x -> bare.getPixelReader().getColor(x, y))
                .findFirst();
    }

    /** Not scrolled away behind something else. */
    private static boolean inView(Text text) {
        Bounds box = text.localToScene(text.getLayoutBounds());
        return Stream.<Node>iterate(text, Objects::nonNull, Node::getParent)
                .allMatch(node -> node.getClip() == null
                        || node.localToScene(node.getClip().getBoundsInParent())
                                .contains(box.getCenterX(), box.getCenterY()));
    }

    /** As WCAG 2 defines it. */
    private static double luminance(Color colour) {
        DoubleUnaryOperator linear = part -> part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
        return 0.2126 * linear.applyAsDouble(colour.getRed())
                + 0.7152 * linear.applyAsDouble(colour.getGreen())
                + 0.0722 * linear.applyAsDouble(colour.getBlue());
    }
}
