package parlour.games.rps.ui;

import java.util.List;
import javafx.beans.NamedArg;
import javafx.fxml.FXML;
import javafx.scene.Group;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;
import parlour.games.rps.engine.Throw;
import parlour.ui.controls.Fxml;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** One side's throw on a card of 120 by 140 units, face down or face up. */
public final class ThrowCard extends Group {
    @FXML
    private Node back;

    @FXML
    private Group face;

    public ThrowCard(@NamedArg("seat") Seat seat) {
        Fxml.load(this, Words.shared());
        Nodes.tint(this, seat);
    }

    void turnDown() {
        show(null, false, false);
    }

    void show(@Nullable Throw shape, boolean won, boolean lost) {
        back.setVisible(shape == null);
        face.getChildren().setAll(shape == null ? List.of() : List.of(new ThrowArt(shape)));
        Nodes.mark(this, "won", won);
        Nodes.mark(this, "lost", lost);
    }
}
