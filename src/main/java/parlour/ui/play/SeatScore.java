package parlour.ui.play;

import javafx.animation.ScaleTransition;
import javafx.beans.NamedArg;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import parlour.core.Seat;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** One player's name, role and total. */
public final class SeatScore extends VBox {
    private final Seat seat;
    private final ScaleTransition pop = new ScaleTransition(Duration.millis(260));

    @FXML
    private Label name;

    @FXML
    private Label role;

    @FXML
    private Label total;

    public SeatScore(@NamedArg("seat") Seat seat) {
        this.seat = seat;
        Fxml.load(this, Words.shared());
        Nodes.tint(this, seat);
        pop.setNode(total);
        pop.setFromX(1.25);
        pop.setFromY(1.25);
        pop.setToX(1);
        pop.setToY(1);
    }

    void bind(MatchViewModel<?, ?, ?> match) {
        name.setText(match.name(seat));
        role.setText(match.role(seat));
        total.textProperty().bind(match.total(seat));
        total.textProperty().addListener((source, before, now) -> {
            if (!match.preferences().reducedMotion()) {
                pop.playFromStart();
            }
        });
    }
}
