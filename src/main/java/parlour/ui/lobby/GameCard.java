package parlour.ui.lobby;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.ui.controls.ScaledDrawing;
import parlour.words.Words;

/** A game on the Home screen: its picture, and the shortest way into a match. */
public final class GameCard extends VBox {
    private final LobbyViewModel model;
    private final Node art;
    private final List<QuickStart> quickStarts;

    @FXML
    private ScaledDrawing picture;

    @FXML
    private Label line;

    @FXML
    private HBox starts;

    @FXML
    private Button play;

    @FXML
    private Button setUp;

    GameCard(LobbyViewModel model, Node art, List<QuickStart> quickStarts) {
        this.model = model;
        this.art = art;
        this.quickStarts = quickStarts;
        Fxml.load(this, model.words());
    }

    @FXML
    private void initialize() {
        Words words = model.words();
        picture.getContent().add(art);
        line.textProperty().bind(model.cardLine());
        // Resume is the same button as Play, so the focus stays put when the lookup answers.
        play.textProperty()
                .bind(model.resumable()
                        .map(resume -> words.say(
                                resume ? "lobby.resume" : quickStarts.get(0).labelKey())));
        setUp.textProperty().bind(model.resumable().map(resume -> words.say(resume ? "lobby.new" : "lobby.setUp")));
        for (QuickStart other : quickStarts.subList(1, quickStarts.size())) {
            Button button = new Button(words.say(other.labelKey()));
            button.setOnAction(event -> model.quickStart(other));
            Nodes.showWhen(button, model.resumable().not());
            starts.getChildren().add(starts.getChildren().size() - 1, button);
        }
        for (Node node : starts.getChildren()) {
            Button button = (Button) node;
            button.accessibleTextProperty().bind(button.textProperty().map(text -> words.say("title") + ": " + text));
        }
    }

    public void refresh() {
        model.refresh();
    }

    public void takeFocus() {
        play.requestFocus();
    }

    @FXML
    private void play() {
        model.quickStart(quickStarts.get(0));
    }

    @FXML
    private void setUp() {
        model.enter();
    }
}
