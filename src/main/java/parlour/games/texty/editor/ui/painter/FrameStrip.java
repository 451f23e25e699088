package parlour.games.texty.editor.ui.painter;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import parlour.games.texty.engine.Sprite;
import parlour.games.texty.pack.Artwork;
import parlour.games.texty.pack.Cel;
import parlour.games.texty.picture.SpritePicture;
import parlour.games.texty.ui.cells.CellCanvas;
import parlour.ui.controls.Fxml;

/** A sprite's frames in small, and the buttons that add, remove and reorder them. */
final class FrameStrip extends HBox {
    private final SpritesViewModel model;
    private boolean following;

    @FXML
    private ListView<Cel> frames;

    @FXML
    private Button addFrame;

    @FXML
    private Button deleteFrame;

    @FXML
    private Button earlier;

    @FXML
    private Button later;

    FrameStrip(SpritesViewModel model) {
        this.model = model;
        Fxml.load(this, model.draft().words());
    }

    @FXML
    private void initialize() {
        frames.setCellFactory(list -> new Thumbnail());
        frames.getSelectionModel().selectedIndexProperty().addListener((source, before, index) -> {
            if (!following && index.intValue() >= 0) {
                model.select(model.name(), index.intValue());
            }
        });
        model.artworkProperty().subscribe(art -> follow());
        model.selectedProperty().subscribe(spot -> follow());
    }

    @FXML
    private void addFrame() {
        model.addFrame();
    }

    @FXML
    private void deleteFrame() {
        model.deleteFrame();
    }

    @FXML
    private void moveEarlier() {
        model.moveFrame(-1);
    }

    @FXML
    private void moveLater() {
        model.moveFrame(1);
    }

    private void follow() {
        List<Cel> all = model.artworkProperty().get().map(Artwork::frames).orElse(List.of());
        following = true;
        if (!frames.getItems().equals(all)) {
            frames.getItems().setAll(all);
        }
        if (frames.getSelectionModel().getSelectedIndex() != model.frame()) {
            frames.getSelectionModel().select(model.frame());
            frames.scrollTo(Math.max(0, model.frame() - 2));
        }
        following = false;
        addFrame.setDisable(all.size() >= Artwork.MOST_FRAMES);
        deleteFrame.setDisable(all.size() <= 1);
        earlier.setDisable(model.frame() == 0);
        later.setDisable(model.frame() >= all.size() - 1);
    }

    private final class Thumbnail extends ListCell<Cel> {
        private final CellCanvas picture = new CellCanvas();

        Thumbnail() {
            picture.setPrefSize(2 * Sprite.WIDEST, 4 * Sprite.TALLEST);
            picture.setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
            picture.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        }

        @Override
        protected void updateItem(Cel cel, boolean empty) {
            super.updateItem(cel, empty);
            setGraphic(empty ? null : picture);
            if (!empty) {
                picture.show(SpritePicture.alone(Artwork.of(cel).sprite()));
                setAccessibleText(model.draft()
                        .words()
                        .say("frame.number", getIndex() + 1, frames.getItems().size()));
            }
        }
    }
}
