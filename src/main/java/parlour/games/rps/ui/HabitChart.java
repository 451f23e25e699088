package parlour.games.rps.ui;

import java.util.Collections;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import parlour.games.rps.engine.Step;
import parlour.games.rps.engine.Throw;
import parlour.games.rps.explanation.Tendency;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** Three bars against the line where chance would put them. A bar that makes a habit stands out. */
final class HabitChart extends VBox {
    @FXML
    private Label title;

    @FXML
    private BarChart<String, Number> bars;

    @FXML
    private NumberAxis counts;

    HabitChart(Tendency tendency, Words words) {
        Fxml.load(this, words);
        title.setText(words.name("occasion", tendency.occasion()));
        XYChart.Series<String, Number> series = new XYChart.Series<>();
        for (int i = 0; i < 3; i++) {
            String name = tendency.occasion() == Tendency.Occasion.ANY
                    ? words.name("word", Throw.of(i))
                    : words.name("step", Step.of(i));
            int count = tendency.counts().get(i);
            series.getData().add(new XYChart.Data<>(name + " " + words.number(count), count));
        }
        bars.getData().add(series);
        tendency.finding()
                .ifPresent(finding ->
                        Nodes.mark(series.getData().get(finding.index()).getNode(), "telling", true));
        // The grid has a line at each third of the throws.
        counts.setTickUnit(Math.max(1, tendency.total()) / 3.0);
        counts.setUpperBound(Math.max(1, Collections.max(tendency.counts())));
        bars.setAccessibleText(series.getData().stream()
                .map(XYChart.Data::getXValue)
                .collect(Collectors.joining(", ", title.getText() + ": ", "")));
    }
}
