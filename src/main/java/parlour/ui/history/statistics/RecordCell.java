package parlour.ui.history.statistics;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;
import parlour.ui.controls.Fxml;
import parlour.ui.history.table.TextCell;
import parlour.words.Words;

/** A record: what it is and its figure, above the game and who set it. */
final class RecordCell extends ListCell<Report.Line> {
    @FXML
    private GridPane lines;

    @FXML
    private Label name;

    @FXML
    private Label value;

    @FXML
    private Label note;

    RecordCell() {
        Fxml.load(this, Words.shared());
    }

    @Override
    protected void updateItem(Report.@Nullable Line line, boolean empty) {
        super.updateItem(line, empty);
        setGraphic(line == null ? null : lines);
        setAccessibleText(line == null ? null : String.join(", ", line.name(), line.value(), line.note()));
        if (line != null) {
            name.setText(line.name());
            name.setGraphic(TextCell.dot(line.holder().match().game()));
            value.setText(line.value());
            note.setText(line.note());
        }
    }
}
