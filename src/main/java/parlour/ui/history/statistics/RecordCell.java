package parlour.ui.history.statistics;

import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One record: what it is, where it was set, and its value. */
final class RecordCell extends ListCell<Report.Line> {
    private final Label name = new Label();
    private final Label note = new Label();
    private final Label value = new Label();
    private final Region dot = new Region();
    private final VBox lines;

    RecordCell() {
        name.setGraphic(dot);
        name.setMaxWidth(Double.MAX_VALUE);
        note.getStyleClass().add("note");
        value.getStyleClass().add("strong");
        value.setMinWidth(USE_PREF_SIZE);
        HBox.setHgrow(name, Priority.ALWAYS);
        lines = new VBox(new HBox(name, value), note);
        // As wide as the list, whatever the names.
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(Report.@Nullable Line line, boolean empty) {
        super.updateItem(line, empty);
        setGraphic(empty || line == null ? null : lines);
        if (line != null) {
            dot.getStyleClass().setAll("game-dot", line.match().game());
            name.setText(line.name());
            note.setText(line.note());
            value.setText(line.value());
            setAccessibleText(String.join(" · ", line.name(), line.value(), line.note()));
        }
    }
}
