package parlour.games.dice.ui;

import javafx.beans.NamedArg;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.StackPane;
import parlour.core.Seat;
import parlour.games.dice.engine.PushPosition;
import parlour.ui.controls.Nodes;

/** One player's way to the target: what is banked, and beyond it, in stripes, the pot that is at risk. */
public final class RaceBar extends StackPane {
    private final Seat seat;
    private final ProgressBar withPot = new ProgressBar(0);
    private final ProgressBar banked = new ProgressBar(0);

    public RaceBar(@NamedArg("seat") Seat seat) {
        this.seat = seat;
        getStyleClass().add("race-bar");
        withPot.getStyleClass().add("at-risk");
        banked.getStyleClass().add("banked");
        getChildren().addAll(withPot, banked);
        Nodes.tint(this, seat);
    }

    void show(PushPosition position) {
        double score = position.score().of(seat);
        banked.setProgress(score / position.target());
        withPot.setProgress((score + (position.mover() == seat ? position.pot() : 0)) / position.target());
    }
}
