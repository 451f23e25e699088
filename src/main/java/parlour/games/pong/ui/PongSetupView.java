package parlour.games.pong.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.ToggleSwitch;
import parlour.core.Seat;
import parlour.games.pong.engine.Mode;
import parlour.games.pong.ui.paint.Scenery;
import parlour.ui.controls.ChoiceConverter;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.KeyHints;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.PanelRequest;
import parlour.ui.controls.Segments;
import parlour.ui.setup.NamePicker;
import parlour.ui.setup.TargetField;
import parlour.words.Words;

/** Pong's menu: the mode, the players, the look, and the keys that those choices will use. */
final class PongSetupView extends VBox {
    private final PongSetupViewModel model;
    private final KeysViewModel keys;
    private final ObjectProperty<Scenery> chosenScenery;

    @FXML
    private SegmentedButton mode;

    @FXML
    private Label about;

    @FXML
    private HBox options;

    @FXML
    private SegmentedButton balls;

    @FXML
    private ToggleSwitch freeBats;

    @FXML
    private HBox extras;

    @FXML
    private ToggleSwitch powerUps;

    @FXML
    private NamePicker survivor;

    @FXML
    private HBox handicaps;

    @FXML
    private ComboBox<String> handicapA;

    @FXML
    private ComboBox<String> handicapB;

    @FXML
    private HBox length;

    @FXML
    private NamePicker players;

    @FXML
    private TargetField target;

    @FXML
    private TargetField classicTarget;

    @FXML
    private HBox scenery;

    @FXML
    private SegmentedButton background;

    @FXML
    private KeyHints controls;

    PongSetupView(PongSetupViewModel model, KeysViewModel keys, ObjectProperty<Scenery> chosenScenery) {
        this.model = model;
        this.keys = keys;
        this.chosenScenery = chosenScenery;
        Fxml.load(this, keys.words());
    }

    @FXML
    private void initialize() {
        Words words = keys.words();
        Segments.bind(mode, List.of(Mode.values()), choice -> words.say("mode." + choice.id()), model.modeProperty());
        about.textProperty().bind(model.modeProperty().map(choice -> words.name("about", choice)));
        Nodes.showWhen(options, model.modeProperty().isEqualTo(Mode.ARCADE));
        Segments.bind(balls, List.of("1", "2", "3", "4", "5"), text -> text, model.ballsProperty());
        freeBats.selectedProperty().bindBidirectional(model.freeBatsProperty());
        powerUps.selectedProperty().bindBidirectional(model.powerUpsProperty());
        Nodes.showWhen(extras, options.visibleProperty());
        players.bind(model.players());
        survivor.bind(model.survivor());
        Nodes.showWhen(survivor, model.modeProperty().isEqualTo(Mode.SURVIVAL));
        Stream.of(players, length)
                .forEach(node -> Nodes.showWhen(node, survivor.visibleProperty().not()));
        Nodes.showWhen(handicaps, model.modeProperty().map(Mode::takesHandicaps));
        bindHandicap(handicapA, Seat.ONE);
        bindHandicap(handicapB, Seat.TWO);
        target.bind(model.target(Mode.ARCADE));
        classicTarget.bind(model.target(Mode.CLASSIC));
        Nodes.showWhen(classicTarget, model.modeProperty().isEqualTo(Mode.CLASSIC));
        Nodes.showWhen(target, classicTarget.visibleProperty().not());
        Nodes.showWhen(scenery, target.visibleProperty());
        Segments.bind(background, List.of(Scenery.values()), choice -> words.name("scenery", choice), chosenScenery);

        Runnable showControls = () ->
                controls.show(keys.batKeys(model.people(), model.batsMoveSideways(), (seat, action, amount) -> {}));
        keys.changes().subscribe(showControls);
        Stream.of(
                        model.modeProperty(),
                        model.freeBatsProperty(),
                        model.players().seat(Seat.ONE).kindProperty(),
                        model.players().seat(Seat.TWO).kindProperty())
                .forEach(choice -> choice.addListener((source, before, now) -> showControls.run()));
        showControls.run();
    }

    private void bindHandicap(ComboBox<String> box, Seat seat) {
        Words words = keys.words();
        box.getItems().setAll("0", "1", "2", "3");
        box.setConverter(new ChoiceConverter<>(level -> words.say("handicap." + level, words.name("role", seat))));
        box.valueProperty().bindBidirectional(model.handicap(seat).textProperty());
    }

    @FXML
    private void changeKeys() {
        fireEvent(new PanelRequest(new KeysView(keys)));
    }
}
