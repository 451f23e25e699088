package parlour.ui.shell;

import javafx.beans.DefaultProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import parlour.ui.controls.Magnifier;

/** Enlarges its content, text and all, as far as it can while leaving it the room that every screen is designed for. */
@DefaultProperty("content")
public final class Zoom extends Region {
    static final double LEAST_WIDTH = 900;
    static final double LEAST_HEIGHT = 600;

    private final DoubleProperty wanted = new SimpleDoubleProperty(1);
    private final Scale scale = new Scale();
    private boolean held;

    public Zoom() {
        wanted.addListener((source, before, now) -> requestLayout());
    }

    public ObservableList<Node> getContent() {
        return getChildren();
    }

    DoubleProperty wantedProperty() {
        return wanted;
    }

    /** Leaves the content at its own size, for a screen that scales itself to the window. */
    void hold(boolean unscaled) {
        held = unscaled;
        requestLayout();
    }

    static double fitting(double wanted, double width, double height) {
        return Math.max(1, Math.min(wanted, Math.min(width / LEAST_WIDTH, height / LEAST_HEIGHT)));
    }

    @Override
    protected void layoutChildren() {
        double size = fitting(wanted.get(), getWidth(), getHeight());
        double factor = held ? 1 : size;
        scale.setX(factor);
        scale.setY(factor);
        if (getScene() != null) {
            getScene().getProperties().put(Magnifier.SIZE, size);
            getScene().getProperties().put(Magnifier.OWED, size / factor);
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
}
