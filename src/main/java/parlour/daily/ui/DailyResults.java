package parlour.daily.ui;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import parlour.daily.Attempt;
import parlour.daily.Leg;
import parlour.ui.controls.ColourDot;
import parlour.ui.controls.Icon;
import parlour.words.Words;

/** Everyone's points for one day, side by side. A leg's points open its replay. */
public final class DailyResults extends GridPane {
    private final Words words = DailyViewModel.words();

    public DailyResults() {
        getStyleClass().add("daily-results");
    }

    void show(DailyViewModel model, List<Attempt> attempts) {
        getChildren().clear();
        if (attempts.isEmpty()) {
            return;
        }
        List<Leg> legs = attempts.get(0).legs();
        for (int leg = 0; leg < legs.size(); leg++) {
            Icon icon = new Icon(legs.get(leg).game());
            icon.getStyleClass().add(legs.get(leg).game());
            add(icon, leg + 1, 0);
            setHalignment(icon, HPos.CENTER);
        }
        for (Attempt attempt : attempts) {
            int row = getRowCount();
            Label name = new Label(
                    attempt.person(), new ColourDot(model.services().household().colourOf(attempt.person())));
            setHgrow(name, Priority.ALWAYS);
            addRow(row, name);
            attempt.legs().forEach(leg -> addRow(row, points(model, attempt, leg)));
            Label total = new Label(words.number(attempt.points()));
            total.getStyleClass().add("total");
            addRow(row, total);
        }
    }

    private Node points(DailyViewModel model, Attempt attempt, Leg leg) {
        String text = leg.points().map(words::number).orElse("–");
        Labeled cell = new Label(text);
        if (leg.finished() && model.isRevealed(leg.game())) {
            Hyperlink link = new Hyperlink(text);
            link.setAccessibleText(words.say("daily.watch.spoken", attempt.person(), model.title(leg.game()), text));
            link.setOnAction(event -> model.watch(leg));
            cell = link;
        }
        cell.getStyleClass().add("leg-points");
        return cell;
    }
}
