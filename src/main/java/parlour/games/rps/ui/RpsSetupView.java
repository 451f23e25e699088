package parlour.games.rps.ui;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import parlour.games.rps.engine.Rival;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.setup.NamePicker;
import parlour.ui.setup.TargetField;
import parlour.words.Words;

/** Scissor Stone Cloth's setup form. */
final class RpsSetupView extends VBox {
    private final RpsSetupViewModel model;
    private final Words words;

    @FXML
    private NamePicker players;

    @FXML
    private HBox rivals;

    @FXML
    private Label line;

    @FXML
    private TargetField target;

    RpsSetupView(RpsSetupViewModel model) {
        this.model = model;
        words = model.players().words();
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        players.bind(model.players());
        players.showSecondSeatWhen(model.rival().map(Optional::isEmpty));
        target.bind(model.target());
        ToggleGroup group = new ToggleGroup();
        Stream.concat(Stream.of(Rival.values()).map(Optional::of), Stream.of(Optional.<Rival>empty()))
                .map(this::tile)
                .forEach(tile -> {
                    tile.setToggleGroup(group);
                    rivals.getChildren().add(tile);
                });
        line.textProperty().bind(model.rival().map(this::about));
    }

    private String about(Optional<Rival> rival) {
        return words.say("line." + rival.map(Rival::name).orElse("FRIEND"));
    }

    /** An empty rival is a second person. */
    private ToggleButton tile(Optional<Rival> rival) {
        String name = rival.map(Rival::playerName).orElse("Friend");
        Face face = new Face(name);
        ToggleButton tile = new ToggleButton(words.say("player." + name), ScaledDrawing.square(100, 60, face)) {
            /** Clicking the chosen one leaves it chosen. */
            @Override
            public void fire() {
                setSelected(true);
            }
        };
        tile.getStyleClass().add("rival");
        tile.setAccessibleHelp(about(rival));
        tile.setTooltip(new Tooltip(tile.getAccessibleHelp()));
        HBox.setHgrow(tile, Priority.ALWAYS);
        tile.selectedProperty().subscribe((before, selected) -> {
            face.show(selected ? Mood.PLEASED : Mood.WAITING);
            if (selected) {
                model.choose(rival);
            }
        });
        model.rival().subscribe(chosen -> tile.setSelected(chosen.equals(rival)));
        return tile;
    }
}
