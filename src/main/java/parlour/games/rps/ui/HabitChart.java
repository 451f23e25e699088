package parlour.games.rps.ui;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import parlour.games.rps.explanation.Tendency;
import parlour.games.rps.engine.Step;
import parlour.games.rps.engine.Throw;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** Three bars against the line where chance would put them. A bar that makes a habit stands out. */
final class HabitChart extends VBox {
    private static final double COLUMN = 38;
    private static final double TALLEST = 36;
    private static final double FIGURE = 18;
    private static final double CAPTION = 22;

    HabitChart(Tendency tendency, Words words) {
        getStyleClass().add("habit-chart");
        GridPane.setHgrow(this, Priority.ALWAYS);
        Label title = new Label(words.name("occasion", tendency.occasion()));
        title.getStyleClass().add("strong");
        boolean shapes = tendency.occasion() == Tendency.Occasion.ANY;
        double unit = TALLEST / Math.max(1, Collections.max(tendency.counts()));
        int telling = tendency.finding().map(Tendency.Finding::index).orElse(-1);
        HBox columns = new HBox();
        List<String> spoken = new ArrayList<>(List.of(title.getText()));
        for (int i = 0; i < 3; i++) {
            int count = tendency.counts().get(i);
            String name = shapes ? words.name("word", Throw.of(i)) : words.name("step", Step.of(i));
            Node caption = shapes ? ScaledDrawing.square(100, CAPTION - 2, new ThrowArt(Throw.of(i))) : new Label(name);
            VBox column = column(words.number(count), count * unit, caption);
            Nodes.mark(column, "telling", i == telling);
            columns.getChildren().add(column);
            spoken.add(name + " " + words.number(count));
        }
        double level = FIGURE + TALLEST - unit * tendency.total() / 3;
        Line chance = new Line(0, level, 3 * COLUMN, level);
        chance.getStyleClass().add("chance");
        getChildren().addAll(title, new Group(chance, columns));
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(String.join(", ", spoken));
    }

    private static VBox column(String count, double height, Node caption) {
        Label figure = new Label(count);
        figure.setMinWidth(USE_PREF_SIZE);
        Region bar = new Region();
        bar.getStyleClass().add("habit-bar");
        bar.setMinHeight(Math.max(1, height));
        StackPane foot = new StackPane(caption);
        foot.setMinHeight(CAPTION);
        VBox column = new VBox(figure, bar, foot);
        column.getStyleClass().add("habit-column");
        column.setPrefSize(COLUMN, FIGURE + TALLEST + CAPTION);
        return column;
    }
}
