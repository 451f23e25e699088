package parlour.games.texty.ui;

import java.io.File;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import org.controlsfx.control.SegmentedButton;
import parlour.core.Seat;
import parlour.games.texty.engine.Difficulty;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Labels;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.words.Words;

/** Texty's setup form. */
final class TextySetupView extends VBox {
    @FXML
    private TextField name;

    @FXML
    private Label nameError;

    @FXML
    private SegmentedButton difficulty;

    @FXML
    private ComboBox<Integer> size;

    @FXML
    private TextField folder;

    @FXML
    private Button browse;

    @FXML
    private Button check;

    @FXML
    private Label summary;

    @FXML
    private Label faults;

    TextySetupView(TextySetupViewModel model) {
        Words words = model.players().words();
        Fxml.load(this, words);
        name.textProperty().bindBidirectional(model.players().seat(Seat.ONE).nameProperty());
        Nodes.showError(nameError, name, model.players().error());
        Segments.bind(
                difficulty,
                List.of(Difficulty.values()),
                choice -> words.name("difficulty", choice),
                model.difficultyProperty());
        size.getItems().setAll(TextySetupViewModel.SIZES);
        size.setConverter(new Labels<>(side -> words.say("size.rooms", side)));
        size.valueProperty().bindBidirectional(model.sizeProperty());

        PackViewModel pack = model.pack();
        folder.textProperty().bindBidirectional(pack.folderProperty());
        summary.textProperty().bind(pack.summaryProperty());
        Nodes.showError(faults, folder, pack.faultsProperty());
        Nodes.showWhen(check, folder.textProperty().isNotEmpty());
        check.setOnAction(event -> pack.check());
        browse.setOnAction(event -> {
            DirectoryChooser chooser = new DirectoryChooser();
            chooser.setTitle(words.say("pack.choose"));
            File chosen = chooser.showDialog(getScene().getWindow());
            if (chosen != null) {
                folder.setText(chosen.getPath());
            }
        });
    }
}
