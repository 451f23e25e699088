package parlour.ui.history.table;

import javafx.scene.control.Labeled;
import javafx.scene.layout.Region;
import parlour.ui.controls.Nodes;

/** Puts an entry into a cell or a caption. */
final class Entries {
    private Entries() {}

    static void show(Labeled label, Column.Entry entry) {
        label.setText(entry.text());
        Nodes.tint(label, entry.seat());
        String game = entry.game();
        if (game == null) {
            label.setGraphic(null);
        } else if (label.getGraphic() == null
                || !label.getGraphic().getStyleClass().contains(game)) {
            Region dot = new Region();
            dot.getStyleClass().setAll("game-dot", game);
            label.setGraphic(dot);
        }
    }
}
