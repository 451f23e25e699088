package parlour.games.dice.ui;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import parlour.games.dice.DiceMode;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.Segments;
import parlour.ui.setup.CountField;
import parlour.ui.setup.NamePicker;
import parlour.words.Words;

/** Dice's setup form. */
final class DiceSetupView extends VBox {
    private final DiceSetupViewModel model;
    private final Words words;

    @FXML
    private SegmentedButton mode;

    @FXML
    private Label about;

    @FXML
    private NamePicker pushPlayers;

    @FXML
    private NamePicker players;

    @FXML
    private Label roundsHeading;

    @FXML
    private Label record;

    @FXML
    private CountField rounds;

    DiceSetupView(DiceSetupViewModel model) {
        this.model = model;
        words = model.players().words();
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        Segments.bind(
                mode,
                List.of(DiceMode.values()),
                choice -> words.say("mode." + choice.name().toLowerCase(Locale.ROOT)),
                model.modeProperty());
        about.textProperty().bind(model.modeProperty().map(choice -> words.name("about", choice)));
        pushPlayers.bind(model.players(DiceMode.PUSH));
        players.bind(model.players(DiceMode.CLASSIC));
        Nodes.showWhen(pushPlayers, model.modeProperty().isEqualTo(DiceMode.PUSH));
        Stream.of(players, roundsHeading, rounds)
                .forEach(node ->
                        Nodes.showWhen(node, pushPlayers.visibleProperty().not()));
        Nodes.showText(record, model.record().line());
        sceneProperty().subscribe(scene -> {
            if (scene != null) {
                model.lookUpRecord();
            }
        });
        rounds.bind(model.rounds(), words.say("rounds"), 5, 10, 20, 50);
    }
}
