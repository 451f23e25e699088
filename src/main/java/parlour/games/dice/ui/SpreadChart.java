package parlour.games.dice.ui;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import parlour.games.dice.chance.Spread;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** Bars of what was rolled beside what fair dice average, over the test's verdict. */
public final class SpreadChart extends VBox {
    @FXML
    private BarChart<String, Number> bars;

    @FXML
    private Label verdict;

    @FXML
    private Label reason;

    public SpreadChart() {
        Fxml.load(this, Words.shared());
    }

    void show(Spread spread, List<String> names, FairnessViewModel model) {
        XYChart.Series<String, Number> seen = new XYChart.Series<>();
        XYChart.Series<String, Number> expected = new XYChart.Series<>();
        for (int i = 0; i < names.size(); i++) {
            String category = model.figures(names.get(i), spread, i);
            seen.getData().add(new XYChart.Data<>(category, spread.seen().get(i)));
            expected.getData().add(new XYChart.Data<>(category, spread.expected(i)));
        }
        bars.getData().setAll(List.of(seen, expected));
        bars.setAccessibleText(model.spoken(names, spread));
        verdict.setText(model.verdict(spread));
        Nodes.mark(verdict, "doubtful", spread.verdict() == Spread.Verdict.SUSPECT);
        reason.setText(model.reason(spread));
    }
}
