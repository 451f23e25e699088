package parlour.ui.history.table;

import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import parlour.ui.controls.Nodes;

/**
 * One cell or one piece of a caption. It is bare text, which is several times quicker to build and style than a label,
 * and it changes by pseudo-class, which spares matching the style sheets again.
 */
final class EntryText extends Group {
    static final double DOT = 14;

    private final Text text = new Text();
    private @Nullable Circle dot;

    EntryText() {
        text.getStyleClass().add("entry");
        text.setTextOrigin(VPos.CENTER);
        getChildren().add(text);
        setManaged(false);
    }

    static double width(Column.Entry entry, Ruler ruler) {
        return ruler.width(entry.text()) + (entry.game() == null ? 0 : DOT);
    }

    /** Says whether all of it fits. */
    boolean show(Column.Entry entry, Column.@Nullable Look look, Ruler ruler, double room) {
        double indent = entry.game() == null ? 0 : DOT;
        String shown = ruler.cut(entry.text(), room - indent);
        text.setText(shown);
        text.setX(look == Column.Look.FIGURES ? room - ruler.exactWidth(shown) : indent);
        Nodes.tint(text, entry.seat());
        Nodes.mark(text, "caption", look == null);
        Nodes.mark(text, "muted", entry.seat() == null && (look == null || look == Column.Look.MUTED));
        Nodes.mark(text, "strong", look == Column.Look.STRONG);
        showDot(entry.game());
        return shown.equals(entry.text());
    }

    private void showDot(@Nullable String game) {
        if (dot == null && game != null) {
            dot = new Circle(4, 0, 4);
            getChildren().add(dot);
        }
        if (dot != null) {
            dot.setVisible(game != null);
            if (game != null && !dot.getStyleClass().contains(game)) {
                dot.getStyleClass().setAll("game-dot", game);
            }
        }
    }
}
