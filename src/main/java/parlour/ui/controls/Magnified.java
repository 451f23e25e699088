package parlour.ui.controls;

import javafx.beans.DefaultProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Gives its content the player's text size on a screen that the shell does not enlarge, and does nothing elsewhere. */
@DefaultProperty("content")
public final class Magnified extends Region {
    private final Scale scale = new Scale();
    private final ObservableValue<Double> factor =
            sceneProperty().flatMap(Magnifier::owed).orElse(1.0);

    public Magnified(Node content) {
        this();
        getChildren().add(content);
    }

    public Magnified() {
        scale.xProperty().bind(factor);
        scale.yProperty().bind(factor);
        factor.subscribe(now -> requestLayout());
    }

    public ObservableList<Node> getContent() {
        return getChildren();
    }

    @Override
    protected void layoutChildren() {
        for (Node child : getChildren()) {
            if (child.getTransforms().isEmpty()) {
                child.getTransforms().add(scale);
            }
            child.resize(getWidth() / factor.getValue(), getHeight() / factor.getValue());
        }
    }

    @Override
    protected double computePrefHeight(double width) {
        return super.computePrefHeight(width) * factor.getValue();
    }
}
