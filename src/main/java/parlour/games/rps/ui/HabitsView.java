package parlour.games.rps.ui;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import parlour.games.rps.explanation.HabitReport;
import parlour.games.rps.explanation.Tendency;
import parlour.ui.controls.Fxml;
import parlour.words.Words;

/** The person's habits at the end of a match: a chart for each occasion, and those that are beyond chance in words. */
final class HabitsView extends VBox {
    @FXML
    private GridPane charts;

    @FXML
    private VBox findings;

    HabitsView(List<Tendency> tendencies, Words words) {
        Fxml.load(this, words);
        for (int i = 0; i < tendencies.size(); i++) {
            charts.add(new HabitChart(tendencies.get(i), words), i % 2, i / 2);
        }
        HabitReport report = new HabitReport(words);
        List<String> found = tendencies.stream()
                .flatMap(tendency -> report.habit(tendency).stream())
                .toList();
        for (String text : found.isEmpty() ? List.of(words.say("found.none")) : found) {
            Label label = new Label(text);
            label.getStyleClass().addAll("prose", "strong");
            findings.getChildren().add(label);
        }
    }
}
