package parlour.ui.play;

import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** The frame of a turn-based game: title and scores above the game and its actions, with the rounds beside them. */
public final class MatchFrame extends VBox {
    private @Nullable MatchViewModel<?, ?, ?> match;

    @FXML
    private Label title;

    @FXML
    private Label progress;

    @FXML
    private HBox tools;

    @FXML
    private VBox between;

    @FXML
    private Button end;

    @FXML
    private Button help;

    @FXML
    private Button leave;

    @FXML
    private SeatScore one;

    @FXML
    private SeatScore two;

    @FXML
    private VBox picture;

    @FXML
    private HBox actions;

    @FXML
    private EndPanel ending;

    @FXML
    private VBox side;

    public MatchFrame() {
        Fxml.load(this, Words.shared());
    }

    /** The game's own buttons in the header. */
    public ObservableList<Node> getTools() {
        return tools.getChildren();
    }

    /** Shown between the two scores, under the progress. */
    public ObservableList<Node> getBetween() {
        return between.getChildren();
    }

    public ObservableList<Node> getPicture() {
        return picture.getChildren();
    }

    /** Shown until the match is over. */
    public ObservableList<Node> getActions() {
        return actions.getChildren();
    }

    public ObservableList<Node> getSide() {
        return side.getChildren();
    }

    public void bind(MatchViewModel<?, ?, ?> match, ObservableValue<String> progressText) {
        this.match = match;
        title.setText(match.words().say("title"));
        progress.textProperty().bind(progressText);
        one.bind(match);
        two.bind(match);
        ending.bind(match);
        Nodes.showWhen(end, match.canEnd());
        Nodes.showWhen(leave, match.inPlay());
        Nodes.showWhen(actions, match.inPlay());
        Nodes.show(help, match.live());
    }

    /** Marks whose turn it is, or no one's for null. */
    public void showTurn(@Nullable Seat seat) {
        Nodes.mark(one, "turn", seat == Seat.ONE);
        Nodes.mark(two, "turn", seat == Seat.TWO);
    }

    @FXML
    private void endMatch() {
        Objects.requireNonNull(match).end();
    }

    @FXML
    private void showHelp() {
        fireEvent(new HelpRequest());
    }

    @FXML
    private void leave() {
        Objects.requireNonNull(match).leave();
    }
}
