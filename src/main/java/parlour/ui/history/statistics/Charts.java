package parlour.ui.history.statistics;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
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
    private Plot plot;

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
        if (report != null) {
            Nodes.show(plot, !report.periods().isEmpty());
            Nodes.show(whenEmpty, report.periods().isEmpty());
            plot.show(new Figures(report.periods(), report.series(), running.get()));
        }
    }

    private static Label key(Report.Series series) {
        Region dot = new Region();
        dot.getStyleClass().setAll("game-dot", series.style());
        return new Label(series.name(), dot);
    }
}
