package parlour.ui.history.statistics;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.ui.history.table.TextCell;
import parlour.words.Words;

/** Finished matches over time: those of each step, or their running total. */
public final class MatchesChart extends VBox {
    private final Words words = Words.shared();

    @FXML
    private Label title;

    @FXML
    private SegmentedButton kinds;

    @FXML
    private StackedBarChart<String, Number> bars;

    @FXML
    private LineChart<String, Number> lines;

    @FXML
    private Label whenEmpty;

    @FXML
    private HBox legend;

    public MatchesChart() {
        Fxml.load(this, words);
    }

    void bind(StatisticsViewModel model) {
        Segments.bind(
                kinds,
                List.of(false, true),
                total -> words.say(total ? "history.chart.total" : "history.chart.each"),
                model.runningTotalProperty());
        title.textProperty().bind(model.reportProperty().map(Report::step));
        model.chart().subscribe(values -> {
            boolean empty = values.periods().isEmpty();
            Nodes.show(whenEmpty, empty);
            Nodes.show(bars, !empty && !values.running());
            Nodes.show(lines, !empty && values.running());
            legend.getChildren()
                    .setAll(values.series().stream()
                            .map(series -> new Label(series.name(), TextCell.dot(series.style())))
                            .toList());
            plot(values.running() ? lines : bars, values);
        });
    }

    private void plot(XYChart<String, Number> chart, ChartValues values) {
        NumberAxis matches = (NumberAxis) chart.getYAxis();
        matches.setTickUnit((double) values.gridStep());
        matches.setUpperBound((double) values.gridStep() * values.gridLines());
        chart.getData().clear();
        ((CategoryAxis) chart.getXAxis()).getCategories().setAll(values.periods());
        List<XYChart.Series<String, Number>> all = IntStream.range(
                        0, values.series().size())
                .mapToObj(i -> series(values, i))
                .toList();
        chart.getData().addAll(all);
        for (int i = 0; i < all.size(); i++) {
            String style = values.series().get(i).style();
            Optional.ofNullable(all.get(i).getNode())
                    .ifPresent(line -> line.getStyleClass().add(style));
            for (int period = 0; period < values.periods().size(); period++) {
                Node mark = all.get(i).getData().get(period).getNode();
                String text = describe(values, period);
                mark.getStyleClass().add(style);
                mark.setOnMouseEntered(event -> Tooltip.install(mark, new Tooltip(text)));
            }
        }
        chart.setAccessibleText(IntStream.range(0, values.periods().size())
                .mapToObj(period -> describe(values, period))
                .collect(Collectors.joining("\n")));
    }

    private static XYChart.Series<String, Number> series(ChartValues values, int index) {
        XYChart.Series<String, Number> series = new XYChart.Series<>();
        for (int period = 0; period < values.periods().size(); period++) {
            series.getData().add(new XYChart.Data<>(values.periods().get(period), values.value(index, period)));
        }
        return series;
    }

    private String describe(ChartValues values, int period) {
        return IntStream.range(0, values.series().size())
                .mapToObj(i -> values.series().get(i).name() + ": " + words.number(values.value(i, period)))
                .collect(Collectors.joining("\n", values.periods().get(period) + "\n", ""));
    }
}
