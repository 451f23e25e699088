package parlour.games.dice.ui;

import java.util.List;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.games.dice.chance.Spread;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** Bars of what was seen, each crossed by a line at what was expected, over the test's verdict. */
public final class SpreadChart extends VBox {
    /** What one bar counts. */
    record Category(String name, Node picture) {}

    private static final double TALLEST = 56;

    @FXML
    private HBox bars;

    @FXML
    private Label verdict;

    @FXML
    private Label reason;

    public SpreadChart() {
        Fxml.load(this, Words.shared());
    }

    void show(Spread spread, List<Category> categories, FairnessViewModel model) {
        double most = IntStream.range(0, categories.size())
                .mapToDouble(index -> Math.max(spread.seen().get(index).doubleValue(), spread.expected(index)))
                .reduce(1, Math::max);
        bars.getChildren()
                .setAll(IntStream.range(0, categories.size())
                        .mapToObj(index -> column(
                                categories.get(index),
                                spread.seen().get(index),
                                spread.expected(index),
                                most,
                                model.words()))
                        .toList());
        verdict.setText(model.verdict(spread));
        Nodes.mark(verdict, "doubtful", spread.verdict() == Spread.Verdict.SUSPECT);
        reason.setText(model.reason(spread));
    }

    private static Node column(Category category, long seen, double expected, double most, Words words) {
        Region bar = new Region();
        bar.getStyleClass().add("seen");
        bar.setMaxHeight(TALLEST * (double) seen / most);
        Region line = new Region();
        line.getStyleClass().add("expected");
        line.setTranslateY(Math.rint(1 - TALLEST * expected / most));
        StackPane stack = new StackPane(bar, line);
        stack.setAlignment(Pos.BOTTOM_CENTER);
        stack.setMinHeight(TALLEST);
        Label count = new Label(words.number(seen));
        count.getStyleClass().addAll("scale", "strong");
        count.setAccessibleText(words.say("fair.bar", category.name(), seen, expected));
        Label due = new Label(words.say("fair.expected", expected < 100 ? expected : Math.rint(expected)));
        due.getStyleClass().addAll("scale", "muted");
        VBox column = new VBox(count, stack, category.picture(), due);
        column.getStyleClass().add("column");
        HBox.setHgrow(column, Priority.ALWAYS);
        return column;
    }
}
