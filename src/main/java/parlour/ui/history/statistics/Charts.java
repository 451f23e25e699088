package parlour.ui.history.statistics;

import java.util.Arrays;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.StackedBarChart;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.words.Words;

/** Finished matches over time: those of each step, or their running total. */
public final class Charts extends VBox {
    private static final int MOST_GRID_LINES = 4;

    private final Words words = Words.shared();
    private final ObjectProperty<Boolean> running = new SimpleObjectProperty<>(false);
    private @Nullable Report report;

    @FXML
    private Label title;

    @FXML
    private SegmentedButton kinds;

    @FXML
    private HBox legend;

    @FXML
    private StackedBarChart<String, Number> bars;

    @FXML
    private LineChart<String, Number> lines;

    @FXML
    private Label whenEmpty;

    public Charts() {
        Fxml.load(this, words);
        Segments.bind(
                kinds,
                List.of(false, true),
                total -> words.say(total ? "history.chart.total" : "history.chart.each"),
                running);
        running.addListener((source, before, now) -> draw());
    }

    void show(Report next) {
        report = next;
        title.setText(next.step());
        legend.getChildren().setAll(next.series().stream().map(Charts::key).toList());
        draw();
    }

    private void draw() {
        if (report == null) {
            return;
        }
        List<String> periods = report.periods();
        boolean total = running.get();
        XYChart<String, Number> chart = total ? lines : bars;
        Nodes.show(lines, total && !periods.isEmpty());
        Nodes.show(bars, !total && !periods.isEmpty());
        Nodes.show(whenEmpty, periods.isEmpty());
        chart.getData().clear();
        ((CategoryAxis) chart.getXAxis()).getCategories().setAll(periods);
        int[] heights = new int[periods.size()];
        for (Report.Series series : report.series()) {
            XYChart.Series<String, Number> drawn = new XYChart.Series<>();
            int value = 0;
            for (int i = 0; i < periods.size(); i++) {
                value = series.counts().get(i) + (total ? value : 0);
                heights[i] = total ? Math.max(heights[i], value) : heights[i] + value;
                drawn.getData().add(new XYChart.Data<>(periods.get(i), value));
            }
            chart.getData().add(drawn);
        }
        // Last, because a chart resets every style class when a series is added.
        for (int i = 0; i < report.series().size(); i++) {
            dress(chart.getData().get(i), report.series().get(i));
        }
        scale((NumberAxis) chart.getYAxis(), Arrays.stream(heights).max().orElse(1));
    }

    private void dress(XYChart.Series<String, Number> drawn, Report.Series series) {
        if (drawn.getNode() != null) {
            drawn.getNode().getStyleClass().add(series.style());
        }
        for (XYChart.Data<String, Number> point : drawn.getData()) {
            Node mark = point.getNode();
            mark.getStyleClass().add(series.style());
            // Worded only when pointed at, since a tooltip for every mark would slow each redrawing.
            mark.setOnMouseEntered(event -> {
                mark.setOnMouseEntered(null);
                Tooltip.install(
                        mark,
                        new Tooltip(
                                words.say("history.chart.point", point.getXValue(), series.name(), point.getYValue())));
            });
        }
    }

    /** Matches are whole, so the grid goes in ones, twos and fives. */
    private static void scale(NumberAxis axis, int highest) {
        long step = 1;
        while (step * MOST_GRID_LINES < highest) {
            step = Long.toString(step).startsWith("2") ? step * 5 / 2 : step * 2;
        }
        axis.setTickUnit((double) step);
        axis.setUpperBound(Math.max(1, Math.ceil((double) highest / step)) * step);
    }

    private static Label key(Report.Series series) {
        Region dot = new Region();
        dot.getStyleClass().setAll("game-dot", series.style());
        return new Label(series.name(), dot);
    }
}
