package parlour.ui.history.table;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import parlour.ui.controls.Nodes;

/** The headings of the columns that are not folded. Their labels are reused, since new ones are slow to style. */
final class Headings extends Pane {
    static final double HEIGHT = 28;

    Headings() {
        getStyleClass().add("headings");
    }

    <K> void show(List<? extends Column<?, K>> columns, List<String> texts, Fitting fitting, Consumer<K> sort) {
        int used = 0;
        double left = 0;
        for (int i = 0; i < columns.size(); i++) {
            double width = fitting.widths().get(i);
            if (width > 0) {
                if (used == getChildren().size()) {
                    getChildren().add(new Label());
                }
                Column<?, K> column = columns.get(i);
                Label heading = (Label) getChildren().get(used++);
                heading.setText(texts.get(i));
                heading.setPrefSize(width, HEIGHT);
                heading.setLayoutX(left);
                heading.setOnMouseClicked(event -> sort.accept(column.key()));
                Nodes.mark(heading, "figures", column.look() == Column.Look.FIGURES);
                left += width;
            }
        }
        for (int i = 0; i < getChildren().size(); i++) {
            getChildren().get(i).setVisible(i < used);
        }
    }
}
