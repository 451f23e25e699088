package parlour.games.rps.ui;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import parlour.games.rps.explanation.HabitReport;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** The person's habits at the end of a match: those that are beyond chance in words, and a chart for each occasion. */
public final class HabitsView extends VBox {
    @FXML
    private Label heading;

    @FXML
    private Label findings;

    @FXML
    private VBox charts;

    @FXML
    private Label legend;

    public HabitsView() {
        Fxml.load(this, Words.shared());
    }

    /** It takes no room until there are habits to show. */
    void bind(RpsViewModel model) {
        Words words = model.words();
        heading.setText(words.say("habits"));
        legend.setText(words.say("habits.legend"));
        findings.textProperty().bind(model.habitsProperty().map(new HabitReport(words)::findings));
        Nodes.showWhen(this, model.habitsProperty().map(habits -> !habits.isEmpty()));
        model.habitsProperty()
                .subscribe(habits -> charts.getChildren()
                        .setAll(habits.stream()
                                .map(habit -> new HabitChart(habit, words))
                                .toList()));
    }
}
