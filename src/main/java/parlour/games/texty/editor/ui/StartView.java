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
import parlour.words.Words;

/** The ways to begin: a new pack, or one that exists. */
final class StartView extends StackPane {
    @FXML
    private Button leave;

    @FXML
    private HBox pitch;

    @FXML
    private Button copy;

    @FXML
    private Button empty;

    @FXML
    private Button folder;

    @FXML
    private Button zip;

    @FXML
    private VBox packs;

    StartView(EditorViewModel model, List<Path> known, Runnable back) {
        Words words = model.words();
        FileViewModel files = model.files();
        Fxml.load(this, words);
        leave.setText(files.openProperty().get() ? files.originProperty().get().name() : words.say("title"));
        leave.setOnAction(event -> back.run());
        copy.setOnAction(event -> files.startFromBuiltIn());
        empty.setOnAction(event -> files.startEmpty());
        folder.setOnAction(event -> files.openFolder());
        zip.setOnAction(event -> files.openZip());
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
        RoomPreview room = new RoomPreview(words, model.preferences());
        HBox.setHgrow(room, Priority.ALWAYS);
        pitch.getChildren().add(room);
        model.mascot(sprite -> room.show(Optional.of(sprite), 0));
    }

    void takeFocus() {
        copy.requestFocus();
    }
}
