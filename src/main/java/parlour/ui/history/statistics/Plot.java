package parlour.ui.history.statistics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.VPos;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.VLineTo;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import parlour.words.Words;

/** Bars or lines over a grid. A series is one path, where a JavaFX chart would style and lay out a node for each mark. */
public final class Plot extends Region {
    private static final double TOP = 10;
    private static final double FOOT = 22;
    private static final double GAP = 8;
    private static final double WIDEST_BAR = 48;

    private final Words words = Words.shared();
    private final Rectangle band = new Rectangle();
    private final Path grid = new Path();
    private final Group marks = new Group();
    private final Group labels = new Group();
    private final Font font = Font.font("Lato", 12);
    private Figures figures = new Figures(List.of(), List.of(), false);
    private @Nullable Tooltip tip;
    private double left;
    private double step;
    private double unit;
    private int labelsUsed;

    public Plot() {
        getStyleClass().add("plot");
        band.getStyleClass().add("band");
        grid.getStyleClass().add("grid");
        for (Node part : List.of(band, grid, marks, labels)) {
            part.setManaged(false);
            getChildren().add(part);
        }
        band.visibleProperty().bind(hoverProperty());
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setOnMouseMoved(event -> pointAt(event.getX()));
        layoutBoundsProperty().addListener((source, before, now) -> {
            draw();
            // This comes during a layout, after the frame's styling.
            applyCss();
        });
    }

    void show(Figures next) {
        figures = next;
        marks.getChildren().clear();
        for (Report.Series series : next.series()) {
            Path path = new Path();
            path.getStyleClass().setAll(series.style(), next.running() ? "line" : "bars");
            marks.getChildren().add(path);
        }
        draw();
    }

    /** Every period in words, worked out only if a screen reader asks. */
    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return attribute == AccessibleAttribute.TEXT
                ? IntStream.range(0, figures.periods().size())
                        .mapToObj(this::describe)
                        .collect(Collectors.joining("\n"))
                : super.queryAccessibleAttribute(attribute, parameters);
    }

    private void draw() {
        labelsUsed = 0;
        if (!figures.periods().isEmpty() && getHeight() > TOP + FOOT) {
            drawGrid();
            labelPeriods();
            int[] stacked = new int[figures.periods().size()];
            for (int i = 0; i < figures.series().size(); i++) {
                ((Path) marks.getChildren().get(i))
                        .getElements()
                        .setAll(figures.running() ? line(i) : bars(i, stacked));
            }
        }
        labels.getChildren().remove(labelsUsed, labels.getChildren().size());
    }

    private void drawGrid() {
        long apart = figures.gridStep();
        int lines = figures.gridLines();
        unit = (getHeight() - TOP - FOOT) / (double) (apart * lines);
        List<PathElement> strokes = new ArrayList<>();
        for (int line = lines; line >= 0; line--) {
            Text label = label(words.number(line * apart));
            double width = label.getLayoutBounds().getWidth();
            if (line == lines) {
                left = width + 2 * GAP;
            }
            double y = Math.round(heightOf(line * apart)) + 0.5;
            label.setX(left - GAP - width);
            label.setY(y);
            strokes.addAll(List.of(new MoveTo(left, y), new HLineTo(getWidth() - GAP)));
        }
        grid.getElements().setAll(strokes);
        step = Math.max(1, getWidth() - GAP - left) / figures.periods().size();
    }

    /** From the latest backwards, at an even interval that leaves each label room. */
    private void labelPeriods() {
        int every = 1;
        for (int period = figures.periods().size() - 1; period >= 0; period -= every) {
            Text label = label(figures.periods().get(period));
            double width = label.getLayoutBounds().getWidth();
            if (period == figures.periods().size() - 1) {
                every = (int) Math.ceil((width + 3 * GAP) / step);
            }
            label.setX(Math.min(getWidth() - width, middleOf(period) - width / 2));
            label.setY(getHeight() - FOOT / 2);
        }
    }

    private List<PathElement> bars(int series, int[] stacked) {
        List<PathElement> outline = new ArrayList<>();
        double half = Math.min(WIDEST_BAR, step * 0.7) / 2;
        for (int period = 0; period < stacked.length; period++) {
            double bottom = Math.round(heightOf(stacked[period]));
            stacked[period] += figures.value(series, period);
            double top = Math.round(heightOf(stacked[period]));
            if (top < bottom) {
                outline.addAll(List.of(
                        new MoveTo(Math.round(middleOf(period) - half), bottom),
                        new VLineTo(bottom - top > 2 ? top + 1 : top),
                        new HLineTo(Math.round(middleOf(period) + half)),
                        new VLineTo(bottom),
                        new ClosePath()));
            }
        }
        return outline;
    }

    /** It sets out from zero, so that a single period still shows. */
    private List<PathElement> line(int series) {
        List<PathElement> points = new ArrayList<>(List.of(new MoveTo(left, heightOf(0))));
        for (int period = 0; period < figures.periods().size(); period++) {
            points.add(new LineTo(middleOf(period), heightOf(figures.value(series, period))));
        }
        return points;
    }

    private Text label(String text) {
        if (labelsUsed == labels.getChildren().size()) {
            Text fresh = new Text();
            fresh.setFont(font);
            fresh.setTextOrigin(VPos.CENTER);
            fresh.getStyleClass().add("tick");
            labels.getChildren().add(fresh);
        }
        Text label = (Text) labels.getChildren().get(labelsUsed++);
        label.setText(text);
        return label;
    }

    private void pointAt(double x) {
        int period = Math.max(0, Math.min(figures.periods().size() - 1, (int) ((x - left) / step)));
        band.setX(left + period * step);
        band.setWidth(step);
        band.setHeight(getHeight() - FOOT);
        if (tip == null) {
            tip = new Tooltip();
            tip.setShowDelay(Duration.millis(150));
            Tooltip.install(this, tip);
        }
        tip.setText(describe(period));
    }

    private String describe(int period) {
        return IntStream.range(0, figures.series().size())
                .mapToObj(i ->
                        words.say("history.chart.point", figures.series().get(i).name(), figures.value(i, period)))
                .collect(Collectors.joining("\n", figures.periods().get(period) + "\n", ""));
    }

    private double middleOf(int period) {
        return left + (period + 0.5) * step;
    }

    private double heightOf(long value) {
        return getHeight() - FOOT - (double) value * unit;
    }
}
