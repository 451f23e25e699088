package parlour.ui.controls;

import javafx.beans.DefaultProperty;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Scales a drawing of a fixed design size to the room it is given, and centres it. Shapes stay sharp at any scale. */
@DefaultProperty("content")
public final class ScaledDrawing extends Region {

    private final Group holder = new Group();
    private final Scale scale = new Scale();
    private double designWidth = 1;
    private double designHeight = 1;

    public ScaledDrawing() {
        holder.setManaged(false);
        holder.getTransforms().add(scale);
        getChildren().add(holder);
        setMinSize(0, 0);
    }

    /** A square drawing at a fixed size. */
    public static ScaledDrawing square(double designSize, double size, Node drawing) {
        ScaledDrawing fit = new ScaledDrawing();
        fit.setDesignWidth(designSize);
        fit.setDesignHeight(designSize);
        fit.getContent().add(drawing);
        fit.setMinSize(size, size);
        fit.setPrefSize(size, size);
        fit.setMaxSize(size, size);
        return fit;
    }

    public ObservableList<Node> getContent() {
        return holder.getChildren();
    }

    public double getDesignWidth() {
        return designWidth;
    }

    public void setDesignWidth(double width) {
        designWidth = width;
    }

    public double getDesignHeight() {
        return designHeight;
    }

    public void setDesignHeight(double height) {
        designHeight = height;
    }

    @Override
    protected double computePrefWidth(double height) {
        return designWidth;
    }

    @Override
    protected double computePrefHeight(double width) {
        return designHeight;
    }

    @Override
    protected void layoutChildren() {
        Insets insets = getInsets();
        double width = Math.max(0, getWidth() - insets.getLeft() - insets.getRight());
        double height = Math.max(0, getHeight() - insets.getTop() - insets.getBottom());
        double factor = Math.min(width / designWidth, height / designHeight);
        scale.setX(factor);
        scale.setY(factor);
        holder.setLayoutX(insets.getLeft() + (width - designWidth * factor) / 2);
        holder.setLayoutY(insets.getTop() + (height - designHeight * factor) / 2);
    }
}
