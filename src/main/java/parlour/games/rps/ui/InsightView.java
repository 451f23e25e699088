package parlour.games.rps.ui;

import javafx.fxml.FXML;
import javafx.scene.control.ScrollPane;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;

/** The answer to "Why?" and the person's habits, under the rounds. */
final class InsightView extends ScrollPane {
    private final RpsViewModel model;

    @FXML
    private WhyView answer;

    @FXML
    private HabitsView habits;

    InsightView(RpsViewModel model) {
        this.model = model;
        Fxml.load(this, model.words());
    }

    @FXML
    private void initialize() {
        answer.bind(model);
        habits.bind(model);
        Nodes.showWhen(this, model.hasInsight());
    }
}
