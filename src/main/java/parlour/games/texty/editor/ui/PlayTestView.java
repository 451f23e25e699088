package parlour.games.texty.editor.ui;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.words.Words;

/** The game's own screen, under a bar that says that this is only a play-test. */
final class PlayTestView extends VBox {
    private final Screen game;

    @FXML
    private Button stop;

    @FXML
    private Label note;

    PlayTestView(EditorViewModel.Trial trial, Screen game, Words words) {
        this.game = game;
        Fxml.load(this, words);
        note.setText(trial.note());
        stop.setOnAction(event -> trial.match().leave());
        setVgrow(game, Priority.ALWAYS);
        getChildren().add(game);
    }

    Screen game() {
        return game;
    }
}
