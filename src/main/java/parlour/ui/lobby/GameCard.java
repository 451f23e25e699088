package parlour.ui.lobby;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import parlour.ui.controls.ScaledDrawing;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** A game on the Home screen: its picture, and the shortest way into a match. */
public final class GameCard extends VBox {
    private final LobbyViewModel lobby;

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

    GameCard(LobbyViewModel lobby, Node art, List<QuickStart> quickStarts, Runnable enter) {
        this.lobby = lobby;
        Words words = lobby.words();
        Fxml.load(this, words);
        picture.getContent().add(art);
        picture.setOnMouseClicked(event -> enter.run());
        setUp.setOnAction(event -> enter.run());
        line.textProperty().bind(lobby.cardLine());

        // Resume is the same button as Play, so the focus stays put when the lookup answers.
        QuickStart usual = quickStarts.get(0);
        play.textProperty()
                .bind(lobby.resumable().map(resume -> words.say(resume ? "lobby.resume" : usual.labelKey())));
        setUp.textProperty().bind(lobby.resumable().map(resume -> words.say(resume ? "lobby.new" : "lobby.setUp")));
        play.setOnAction(event -> start(usual, enter));
        for (QuickStart other : quickStarts.subList(1, quickStarts.size())) {
            Button button = new Button(words.say(other.labelKey()));
            button.setOnAction(event -> start(other, enter));
            Nodes.showWhen(button, lobby.resumable().not());
            starts.getChildren().add(starts.getChildren().size() - 1, button);
        }
        for (Node node : starts.getChildren()) {
            Button button = (Button) node;
            button.accessibleTextProperty().bind(button.textProperty().map(text -> words.say("title") + ": " + text));
        }
    }

    public void refresh() {
        lobby.refresh();
    }

    public void takeFocus() {
        play.requestFocus();
    }

    private void start(QuickStart start, Runnable enter) {
        lobby.whenKnown(() -> {
            // Gone already: a double click has started the match.
            if (getScene() == null) {
                return;
            }
            if (lobby.resumable().get()) {
                lobby.resume();
                return;
            }
            start.adjust().run();
            if (!lobby.startNew()) {
                enter.run();
            }
        });
    }
}
