package parlour.games.texty.editor.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import parlour.games.texty.editor.ui.parts.RoomPreview;
import parlour.games.texty.pack.Archive;
import parlour.games.texty.pack.PackList;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Icon;
import parlour.ui.controls.KeyHints;
import parlour.words.Words;

/** The ways to begin: a new pack, or one that exists. */
final class StartView extends StackPane {
    private final EditorViewModel model;
    private final FileViewModel files;
    private final List<Path> known;

    @FXML
    private KeyHints hints;

    @FXML
    private Button leave;

    @FXML
    private HBox pitch;

    @FXML
    private Button copy;

    @FXML
    private VBox packs;

    StartView(EditorViewModel model, List<Path> known) {
        this.model = model;
        this.known = known;
        files = model.files();
        Fxml.load(this, model.words());
    }

    @FXML
    private void initialize() {
        Words words = model.words();
        hints.show(model.startKeys());
        leave.setText(files.openProperty().get() ? files.originProperty().get().name() : words.say("title"));

        if (!known.isEmpty()) {
            packs.getChildren().clear();
        }
        for (Path pack : known) {
            Button open = new Button(PackList.nameOf(pack), new Icon(Archive.isNamed(pack) ? "parcel" : "folder"));
            open.setMnemonicParsing(false);
            open.getStyleClass().add("pack");
            open.setTooltip(new Tooltip(pack.toString()));
            open.setOnAction(event -> files.open(pack));
            packs.getChildren().add(open);
        }
        RoomPreview room = new RoomPreview(words, model.services());
        HBox.setHgrow(room, Priority.ALWAYS);
        pitch.getChildren().add(room);
        model.sampleSprite(sprite -> room.show(Optional.of(sprite), 0));
    }

    void takeFocus() {
        copy.requestFocus();
    }

    @FXML
    private void leave() {
        model.back();
    }

    @FXML
    private void startFromBuiltIn() {
        files.startFromBuiltIn();
    }

    @FXML
    private void startEmpty() {
        files.startEmpty();
    }

    @FXML
    private void openFolder() {
        files.openFolder();
    }

    @FXML
    private void openZip() {
        files.openZip();
    }
}
