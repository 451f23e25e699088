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
import parlour.games.rps.engine.OpponentKind;
import parlour.ui.Mood;
import parlour.ui.controls.Face;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.controls.Segments;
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
    private HBox opponents;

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
        players.showSecondSeatWhen(model.kind().map(Optional::isEmpty));
        target.bind(model.target());
        ToggleGroup group = new ToggleGroup();
        Stream.concat(Stream.of(OpponentKind.values()).map(Optional::of), Stream.of(Optional.<OpponentKind>empty()))
                .map(this::tile)
                .forEach(tile -> {
                    tile.setToggleGroup(group);
                    opponents.getChildren().add(tile);
                });
        line.textProperty().bind(model.kind().map(this::about));
    }

    private String about(Optional<OpponentKind> kind) {
        return words.say("line." + kind.map(OpponentKind::name).orElse("FRIEND"));
    }

    /** No kind is a second person. */
    private ToggleButton tile(Optional<OpponentKind> kind) {
        String name = kind.map(OpponentKind::playerName).orElse("Friend");
        Face face = new Face(RpsSetupView.class, name);
        ToggleButton tile = Segments.choice(words.say("player." + name));
        tile.setGraphic(ScaledDrawing.square(100, 60, face));
        tile.getStyleClass().add("opponent");
        tile.setAccessibleHelp(about(kind));
        tile.setTooltip(new Tooltip(tile.getAccessibleHelp()));
        HBox.setHgrow(tile, Priority.ALWAYS);
        tile.selectedProperty().subscribe((before, selected) -> {
            face.show(selected ? Mood.PLEASED : Mood.WAITING);
            if (selected) {
                model.choose(kind);
            }
        });
        model.kind().subscribe(chosen -> tile.setSelected(chosen.equals(kind)));
        return tile;
    }
}
