package parlour.ui.history.table;

import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import parlour.ui.controls.Nodes;

/** One cell or one piece of a caption. It changes by pseudo-class, which spares matching the style sheets again. */
final class EntryLabel extends Label {
    private final Region dot = new Region();
    private @Nullable String dotted;

    void show(Column.Entry entry) {
        setText(entry.text());
        Nodes.tint(this, entry.seat());
        String game = entry.game();
        if (game != null && !game.equals(dotted)) {
            dotted = game;
            dot.getStyleClass().setAll("game-dot", game);
        }
        setGraphic(game == null ? null : dot);
    }

    void look(Column.Look look) {
        Nodes.mark(this, "muted", look == Column.Look.MUTED);
        Nodes.mark(this, "figures", look == Column.Look.FIGURES);
        Nodes.mark(this, "strong", look == Column.Look.STRONG);
    }
}
