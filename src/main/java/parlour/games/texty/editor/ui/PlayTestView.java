package parlour.games.texty.editor.ui;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import parlour.ui.Screen;
import parlour.ui.controls.Fxml;
import parlour.words.Words;

/** The game's own screen, under a bar that says that this is only a play-test. */
final class PlayTestView extends VBox {
    private final EditorViewModel.RunningTest runningTest;

    @FXML
    private Label note;

    PlayTestView(EditorViewModel.RunningTest runningTest, Screen game, Words words) {
        this.runningTest = runningTest;
        Fxml.load(this, words);
        note.setText(runningTest.note());

        setVgrow(game, Priority.ALWAYS);
        getChildren().add(game);
    }

    @FXML
    private void stop() {
        runningTest.match().leave();
    }
}
