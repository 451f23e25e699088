package parlour.games.dice.ui;

import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.fxml.FXML;
import javafx.scene.chart.AreaChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import parlour.core.Seat;
import parlour.games.dice.chance.Swing;
import parlour.games.dice.engine.Roll;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** The lead round by round, and at the end the roll that swung the match most. */
public final class LeadChart extends VBox {
    /** More points than this could not be told apart. */
    private static final int COLUMNS = 160;

    private final XYChart.Series<Number, Number> one = new XYChart.Series<>();
    private final XYChart.Series<Number, Number> two = new XYChart.Series<>();
    private final XYChart.Series<Number, Number> marked = new XYChart.Series<>();

    @FXML
    private Label lead;

    @FXML
    private Label top;

    @FXML
    private AreaChart<Number, Number> plot;

    @FXML
    private NumberAxis rounds;

    @FXML
    private NumberAxis points;

    @FXML
    private Label bottom;

    @FXML
    private Label span;

    @FXML
    private Label swing;

    public LeadChart() {
        Fxml.load(this, Words.shared());
        plot.getData().addAll(List.of(one, two, marked));
        Nodes.tint(top, Seat.ONE);
        Nodes.tint(bottom, Seat.TWO);
    }

    /** The words around the plot take what they need on top of this. */
    DoubleProperty plotHeightProperty() {
        return plot.prefHeightProperty();
    }

    void bind(OddsViewModel model) {
        MatchViewModel<?, ?, ?> match = model.match();
        Words words = match.words();
        lead.textProperty().bind(model.leadLine());
        plot.accessibleTextProperty().bind(lead.textProperty().map(line -> words.say("lead.chart", line)));
        Nodes.showText(swing, model.swingLine());
        model.position().subscribe(position -> {
            LeadTrace trace = LeadTrace.of(position);
            show(trace);
            top.setText(words.say("lead.reach", trace.reach(), match.name(Seat.ONE)));
            bottom.setText(words.say("lead.reach", trace.reach(), match.name(Seat.TWO)));
            span.setText(words.say("lead.span", trace.span()));
        });
        model.swingProperty()
                .subscribe(found -> marked.getData()
                        .setAll(found.map(Swing::roll).map(LeadChart::ring).stream()
                                .toList()));
    }

    private void show(LeadTrace trace) {
        rounds.setUpperBound(trace.span());
        rounds.setTickUnit(trace.span());
        points.setLowerBound(-trace.reach());
        points.setUpperBound(trace.reach());
        points.setTickUnit(trace.reach());
        List<LeadTrace.Point> line = trace.points(COLUMNS);
        one.getData()
                .setAll(line.stream()
                        .map(point -> point(point.round(), Math.max(0, point.lead())))
                        .toList());
        two.getData()
                .setAll(line.stream()
                        .map(point -> point(point.round(), Math.min(0, point.lead())))
                        .toList());
    }

    private static XYChart.Data<Number, Number> ring(Roll roll) {
        XYChart.Data<Number, Number> ring = point(roll.number(), roll.after().lead());
        ring.setNode(new Region());
        return ring;
    }

    private static XYChart.Data<Number, Number> point(double round, int lead) {
        return new XYChart.Data<>(round, lead);
    }
}
