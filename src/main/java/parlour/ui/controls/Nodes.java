package parlour.ui.controls;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;

/** Bindings that views need again and again. */
public final class Nodes {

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

    /** Whether it is visible, and so is everything that it is in. */
    public static boolean inSight(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    public static void run(AnimationTimer timer, boolean running) {
        if (running) {
            timer.start();
        } else {
            timer.stop();
        }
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

    /** Runs the action when the condition is first true, so that what is seldom shown need not be built until then. */
    public static void once(ObservableValue<Boolean> condition, Runnable action) {
        AtomicBoolean done = new AtomicBoolean();
        condition.subscribe(now -> {
            if (now && !done.getAndSet(true)) {
                action.run();
            }
        });
    }
}
