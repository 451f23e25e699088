package parlour.ui.shell;

import java.util.stream.Stream;
import javafx.beans.DefaultProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import parlour.ui.controls.Magnifier;

/**
 * Scales its content, text and all, by the text size, and down to fit a small window. The content always gets the room
 * that every screen is designed for, so large text in a small window needs a scroll pane around this.
 */
@DefaultProperty("content")
public final class Zoom extends Region {
    static final double LEAST_WIDTH = 900;
    static final double LEAST_HEIGHT = 600;

    private final DoubleProperty wanted = new SimpleDoubleProperty(1);
    private final Scale scale = new Scale();
    private boolean held;
    private final ObservableValue<Number> sceneWidth =
            sceneProperty().flatMap(Scene::widthProperty).orElse(LEAST_WIDTH);
    private final ObservableValue<Number> sceneHeight =
            sceneProperty().flatMap(Scene::heightProperty).orElse(LEAST_HEIGHT);

    public Zoom() {
        Stream.of(wanted, sceneWidth, sceneHeight).forEach(measure -> measure.subscribe(now -> requestLayout()));
    }

    public ObservableList<Node> getContent() {
        return getChildren();
    }

    DoubleProperty wantedProperty() {
        return wanted;
    }

    /** Leaves out the text size, for a screen that scales itself to the window. */
    void hold(boolean unscaled) {
        held = unscaled;
        requestLayout();
    }

    /** The largest scale, up to the one wanted, at which a screen fits. */
    static double fitting(double wanted, double width, double height) {
        // A scene has no size until its window shows.
        return Math.max(0.5, Math.min(wanted, Math.min(width / LEAST_WIDTH, height / LEAST_HEIGHT)));
    }

    @Override
    protected double computeMinWidth(double height) {
        return Math.floor(LEAST_WIDTH * factor()) - 1;
    }

    @Override
    protected double computeMinHeight(double width) {
        return Math.floor(LEAST_HEIGHT * factor()) - 1;
    }

    @Override
    protected void layoutChildren() {
        // Menus and dialogs cannot scroll, so they grow only as far as there is room.
        double size = fitting(wanted.get());
        double factor = factor();
        scale.setX(factor);
        scale.setY(factor);
        if (getScene() != null) {
            getScene().getProperties().put(Magnifier.SIZE, size);
            getScene().getProperties().put(Magnifier.OWED, held ? size / factor : 1.0);
        }
        for (Node child : getChildren()) {
            if (child.getTransforms().isEmpty()) {
                child.getTransforms().add(scale);
            }
            child.resize(getWidth() / factor, getHeight() / factor);
        }
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    private double factor() {
        return fitting(1) * (held ? 1 : wanted.get());
    }

    private double fitting(double most) {
        return fitting(
                most,
                sceneWidth.getValue().doubleValue(),
                sceneHeight.getValue().doubleValue());
    }
}
