package parlour.rivals.ui;

import java.util.List;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.effect.ColorAdjust;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import javafx.util.Subscription;
import parlour.rivals.Ladder;
import parlour.rivals.Rung;
import parlour.ui.Mood;
import parlour.ui.Screen;
import parlour.ui.controls.Face;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.controls.Segments;
import parlour.ui.lobby.AllGameScreens;
import parlour.ui.setup.PersonButton;
import parlour.words.Words;

/** The ladder's twelve faces, beside the one that is chosen. */
final class RivalsView extends Screen {
    private static final int COLUMNS = 4;

    private final Words words = RivalsViewModel.words();
    private final RivalsViewModel model;
    private final AllGameScreens games;
    private Subscription following = Subscription.EMPTY;

    @FXML
    private Label progress;

    @FXML
    private PersonButton person;

    @FXML
    private GridPane ladder;

    @FXML
    private VBox card;

    @FXML
    private ScaledDrawing portrait;

    @FXML
    private Label name;

    @FXML
    private Label setup;

    @FXML
    private Label about;

    @FXML
    private Label speech;

    @FXML
    private Label hint;

    @FXML
    private Button play;

    @FXML
    private Button watch;

    RivalsView(RivalsViewModel model, AllGameScreens games) {
        this.model = model;
        this.games = games;
        Fxml.load(this, words);
    }

    @FXML
    private void initialize() {
        progress.textProperty().bind(model.progress());
        person.bind(model.services().household(), model.services().dialogs());
        card.visibleProperty().bind(model.chosenProperty().isNotNull());
        model.rungs().subscribe(this::showLadder);
        model.chosenProperty().subscribe((before, rung) -> show(Objects.requireNonNull(rung)));
    }

    @Override
    public void shown() {
        model.services().household().refresh();
        following = model.services().household().currentProperty().subscribe(current -> model.refresh());
    }

    @Override
    public void left() {
        following.unsubscribe();
    }

    @FXML
    private void play() {
        model.play(Objects.requireNonNull(model.chosenProperty().get()));
    }

    @FXML
    private void watch() {
        model.watch(Objects.requireNonNull(model.chosenProperty().get()));
    }

    private void showLadder(List<Rung> rungs) {
        ToggleGroup group = new ToggleGroup();
        ladder.getChildren().clear();
        for (int i = 0; i < rungs.size(); i++) {
            ToggleButton tile = tile(rungs.get(i));
            tile.setToggleGroup(group);
            ladder.add(tile, i % COLUMNS, i / COLUMNS);
            GridPane.setVgrow(tile, Priority.ALWAYS);
        }
    }

    private ToggleButton tile(Rung rung) {
        Label state = new Label(rung.open() ? model.state(rung) : model.game(rung));
        state.getStyleClass().add("state");
        state.setWrapText(true);
        state.setTextAlignment(TextAlignment.CENTER);
        Label title = new Label(words.say("rivals.tile", rung.rival().rung(), model.name(rung)));
        title.getStyleClass().add("strong");
        VBox content = new VBox(ScaledDrawing.square(100, 80, face(rung)), title, state);
        content.setAlignment(Pos.CENTER);
        ToggleButton tile = Segments.choice("");
        tile.setGraphic(content);
        tile.getStyleClass().addAll("rung", rung.rival().game());
        Nodes.mark(tile, "beaten", rung.beaten());
        tile.setAccessibleText(words.say(
                "rivals.tile.spoken", rung.rival().rung(), model.name(rung), model.game(rung), model.state(rung)));
        tile.selectedProperty().subscribe(selected -> {
            if (selected) {
                model.chosenProperty().set(rung);
            }
        });
        tile.setUserData(rung);
        return tile;
    }

    private void show(Rung rung) {
        card.getStyleClass().setAll("panel", rung.rival().game());
        portrait.getContent().setAll(face(rung));
        name.setText(model.name(rung));
        setup.setText(model.setup(rung));
        about.setText(model.about(rung));
        speech.setText(model.speech(rung));
        hint.setText(model.hint(rung));
        Nodes.show(hint, !hint.getText().isEmpty());
        play.setText(model.playLabel(rung));
        play.setVisible(rung.open());
        watch.setText(words.say(rung.beaten() ? "rivals.watchWin" : "rivals.watch"));
        Nodes.show(watch, rung.lastFinished().isPresent());
        if (!ladder.isFocusWithin()) {
            play.requestFocus();
        }
        ladder.getChildren().stream()
                .filter(tile -> rung.equals(tile.getUserData()))
                .forEach(tile -> ((ToggleButton) tile).setSelected(true));
    }

    /** Someone not yet met is only a shadow. */
    private Face face(Rung rung) {
        Face face = games.of(rung.rival().game()).face(rung.rival().name());
        face.show(rung.lastFinished()
                .map(match -> Ladder.won(match) ? Mood.UPSET : Mood.PLEASED)
                .orElse(Mood.WAITING));
        if (!rung.open()) {
            face.setEffect(new ColorAdjust(0, 0, -1, 0));
            face.setOpacity(0.45);
        }
        return face;
    }
}
