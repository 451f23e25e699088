package parlour.ui.history.statistics;

import javafx.beans.value.ObservableValue;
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

    void bind(ObservableValue<Report.Tile> tile) {
        name.textProperty().bind(tile.map(Report.Tile::name));
        figure.textProperty().bind(tile.map(Report.Tile::figure));
        note.textProperty().bind(tile.map(Report.Tile::note));
    }
}
