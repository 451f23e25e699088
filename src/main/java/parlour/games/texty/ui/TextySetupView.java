package parlour.games.texty.ui;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.games.texty.engine.Difficulty;
import parlour.games.texty.engine.TextyMode;
import parlour.ui.controls.ChoiceConverter;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.ui.setup.NamePicker;
import parlour.words.Words;

/** Texty's setup form. */
final class TextySetupView extends VBox {
    private final TextySetupViewModel model;
    private final Words words;
    private final Runnable openEditor;
    private final Runnable openReport;

    private boolean listing;

    @FXML
    private NamePicker players;

    @FXML
    private SegmentedButton mode;

    @FXML
    private ComboBox<Integer> riddles;

    @FXML
    private SegmentedButton difficulty;

    @FXML
    private ComboBox<Integer> size;

    @FXML
    private ComboBox<String> packs;

    @FXML
    private Button check;

    @FXML
    private Label summary;

    @FXML
    private Label faults;

    TextySetupView(TextySetupViewModel model, Runnable openEditor, Runnable openReport) {
        this.openReport = openReport;
        this.model = model;
        this.openEditor = openEditor;
        words = model.players().words();
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        players.bind(model.players());
        Segments.bind(
                mode,
                List.of(TextyMode.values()),
                choice -> words.say("mode." + choice.name().toLowerCase(Locale.ROOT)),
                model.modeProperty());
        riddles.setConverter(new ChoiceConverter<>(count -> count == TextySetupViewModel.USUAL_RIDDLES
                ? words.say("riddles.usual")
                : words.say("riddles.count", count)));
        model.sizeProperty().subscribe(side -> {
            Integer chosen = model.riddlesProperty().get();
            riddles.getItems().setAll(model.riddleCounts());
            riddles.setValue(chosen);
        });
        riddles.valueProperty().subscribe(count -> Optional.ofNullable(count).ifPresent(model.riddlesProperty()::set));
        Segments.bind(
                difficulty,
                List.of(Difficulty.values()),
                choice -> words.name("difficulty", choice),
                model.difficultyProperty());
        size.getItems().setAll(TextySetupViewModel.SIZES);
        size.setConverter(new ChoiceConverter<>(side -> words.say("size.rooms", side)));
        size.valueProperty().bindBidirectional(model.sizeProperty());

        offerPacks(model.pack());
    }

    @FXML
    private void openFolder() {
        model.pack().chooseFolder();
    }

    @FXML
    private void openZip() {
        model.pack().chooseZip();
    }

    @FXML
    private void check() {
        model.pack().refresh();
    }

    @FXML
    private void edit() {
        openEditor.run();
    }

    @FXML
    private void report() {
        openReport.run();
    }

    private void offerPacks(PackViewModel pack) {
        packs.setConverter(new ChoiceConverter<>(pack::label));
        packs.valueProperty().addListener((source, before, chosen) -> {
            if (!listing && chosen != null) {
                pack.placeProperty().set(chosen);
            }
        });
        pack.packsProperty().subscribe(all -> list(pack));
        pack.placeProperty().subscribe(place -> list(pack));
        summary.textProperty().bind(pack.summaryProperty());
        Nodes.showError(faults, packs, pack.faultsProperty());
        Nodes.showWhen(check, pack.placeProperty().isNotEmpty());
        sceneProperty().subscribe(scene -> {
            if (scene != null) {
                pack.refresh();
            }
        });
    }

    private void list(PackViewModel pack) {
        listing = true;
        if (!packs.getItems().equals(pack.places())) {
            packs.getItems().setAll(pack.places());
            packs.setValue(null);
        }
        packs.setValue(pack.placeProperty().get());
        listing = false;
    }
}
