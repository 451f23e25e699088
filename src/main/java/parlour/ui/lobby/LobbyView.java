package parlour.ui.lobby;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.ui.Screen;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.controls.FormScroll;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.play.HowToPlay;

/** A game's rules beside its setup form, with any unfinished match on offer above. */
final class LobbyView extends Screen {
    private final LobbyViewModel lobby;

    @FXML
    private ScaledDrawing picture;

    @FXML
    private VBox about;

    @FXML
    private HBox unfinished;

    @FXML
    private Label standing;

    @FXML
    private Button resume;

    @FXML
    private FormScroll form;

    @FXML
    private TextField seed;

    @FXML
    private Label warning;

    @FXML
    private Button start;

    LobbyView(LobbyViewModel lobby, Node art, Node setupForm) {
        this.lobby = lobby;
        Fxml.load(this, lobby.words());
        picture.getContent().add(art);
        about.getChildren().add(new HowToPlay(lobby.words()));
        form.setContent(setupForm);
        standing.textProperty().bind(lobby.standingProperty());
        Nodes.showWhen(unfinished, lobby.resumable());
        Nodes.showWhen(warning, lobby.resumable());
        seed.textProperty().bindBidirectional(lobby.seedProperty());
        lobby.resumable().subscribe(this::favourResume);
        resume.setOnAction(event -> lobby.resume());
        start.setOnAction(event -> lobby.startNew());
        start.disableProperty().bind(lobby.canStart().map(valid -> !valid));
    }

    @Override
    public void shown() {
        lobby.refresh();
        (lobby.resumable().get() ? resume : start).requestFocus();
    }

    @Override
    public boolean keyPressed(KeyCode key) {
        // Enter starts from anywhere in the form; a plain button keeps it for itself.
        if (key == KeyCode.ENTER
                && !(getScene().getFocusOwner() instanceof Button)
                && !(getScene().getFocusOwner() instanceof MenuButton)) {
            start.fire();
            return true;
        }
        return false;
    }

    /** With a match to lose, the primary button, and so a quick Enter, is the one that keeps it. */
    private void favourResume(boolean resumable) {
        Nodes.mark(start, "second", resumable);
        if (resumable && start.isFocused()) {
            resume.requestFocus();
        }
    }
}
