package parlour.ui.history.statistics;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import parlour.ui.controls.Fxml;
import parlour.words.Words;

/** One large figure, with what it counts. */
public final class Tile extends VBox {
    @FXML
    private Label name;

    @FXML
    private Label figure;

    @FXML
    private Label note;

    public Tile() {
        Fxml.load(this, Words.shared());
    }

    void show(Report.Tile tile) {
        name.setText(tile.name());
        figure.setText(tile.figure());
        note.setText(tile.note());
    }
}
