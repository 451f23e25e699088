package parlour.ui.controls;

import java.util.List;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.css.CssMetaData;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.css.StyleablePropertyFactory;
import javafx.scene.layout.Pane;
import javafx.scene.shape.SVGPath;

/** A line drawing on a 24-unit square. Its path is in CSS, under its style class, as {@code -icon-path}. */
public final class Icon extends Pane {
    private static final StyleablePropertyFactory<Icon> STYLES =
            new StyleablePropertyFactory<>(Pane.getClassCssMetaData());

    private final StyleableProperty<String> path =
            STYLES.createStyleableStringProperty(this, "path", "-icon-path", icon -> icon.path, "");

    @SuppressWarnings("unchecked") // The factory's properties are all observable.
    public Icon(@NamedArg("name") String name) {
        getStyleClass().addAll("icon", "icon-" + name);
        SVGPath lines = new SVGPath();
        lines.getStyleClass().add("lines");
        lines.contentProperty().bind((ObservableValue<String>) path);
        getChildren().add(lines);
        setMinSize(24, 24);
        setPrefSize(24, 24);
        setMaxSize(24, 24);
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return STYLES.getCssMetaData();
    }
}
