package parlour.ui.play;

import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** The frame of a table game: title and scores above its stage and actions, with the rounds beside them. */
public final class MatchFrame extends VBox {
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
    private VBox stage;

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

    public ObservableList<Node> getStage() {
        return stage.getChildren();
    }

    /** Shown until the match is over. */
    public ObservableList<Node> getActions() {
        return actions.getChildren();
    }

    public ObservableList<Node> getSide() {
        return side.getChildren();
    }

    public void bind(MatchViewModel<?, ?, ?> match, ObservableValue<String> progressText) {
        title.setText(match.words().say("title"));
        progress.textProperty().bind(progressText);
        one.bind(match);
        two.bind(match);
        ending.bind(match, () -> "");
        HowToPlay.offerFrom(help, match.words());
        leave.setOnAction(event -> match.leave());
        end.setOnAction(event -> match.end());
        ObservableValue<Boolean> inPlay = match.overProperty().map(over -> !over && match.live());
        Nodes.showWhen(end, inPlay.map(playing -> playing && match.endless()));
        Nodes.showWhen(leave, inPlay);
        Nodes.showWhen(actions, inPlay);
        Nodes.show(help, match.live());
    }

    /** Marks whose turn it is, or no one's for null. */
    public void showTurn(@Nullable Seat seat) {
        Nodes.mark(one, "turn", seat == Seat.ONE);
        Nodes.mark(two, "turn", seat == Seat.TWO);
    }

    /** Handles the frame's keys, and says whether this was one. */
    public boolean keyPressed(KeyCode key) {
        if (key == KeyCode.F1) {
            help.fire();
            return true;
        }
        if (key == KeyCode.E && end.isVisible()) {
            end.fire();
            return true;
        }
        return ending.isVisible() && ending.keyPressed(key);
    }
}
