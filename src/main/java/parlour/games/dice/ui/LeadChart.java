package parlour.games.dice.ui;

import javafx.beans.property.DoubleProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import parlour.core.Seat;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.play.MatchViewModel;
import parlour.words.Words;

/** The lead round by round, with its scale, and at the end the roll that swung the match most. */
public final class LeadChart extends VBox {
    @FXML
    private Label lead;

    @FXML
    private Label top;

    @FXML
    private LeadPlot plot;

    @FXML
    private Label bottom;

    @FXML
    private Label span;

    @FXML
    private Label swing;

    public LeadChart() {
        Fxml.load(this, Words.shared());
    }

    /** The words around the plot take what they need on top of this. */
    DoubleProperty plotHeightProperty() {
        return plot.prefHeightProperty();
    }

    void bind(OddsViewModel model) {
        MatchViewModel<?, ?, ?> table = model.table();
        Words words = table.words();

        Nodes.tint(top, Seat.ONE);
        Nodes.tint(bottom, Seat.TWO);
        lead.textProperty().bind(model.leadLine());
        plot.accessibleTextProperty().bind(lead.textProperty().map(line -> words.say("lead.chart", line)));
        Nodes.showText(swing, model.swingLine());
        model.position().subscribe(position -> {
            LeadTrace trace = LeadTrace.of(position);
            plot.show(trace);
            top.setText(words.say("lead.reach", trace.reach(), table.name(Seat.ONE)));
            bottom.setText(words.say("lead.reach", trace.reach(), table.name(Seat.TWO)));
            span.setText(words.say("lead.span", trace.span()));
        });
        model.swingProperty()
                .subscribe(found ->
                        plot.mark(found.map(biggest -> biggest.roll().number()).orElse(0)));
    }
}
