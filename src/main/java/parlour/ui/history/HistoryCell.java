package parlour.ui.history;

import javafx.scene.control.TableCell;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import parlour.history.PlayedRound;
import parlour.history.SortKey;
import parlour.ui.controls.Nodes;

/** One cell of the table. What does not fit can be read in its tooltip. */
final class HistoryCell extends TableCell<RoundPages.Slot, PlayedRound> {
    private final SortKey column;
    private final RoundWords words;
    private final Region dot = new Region();

    HistoryCell(SortKey column, RoundWords words) {
        this.column = column;
        this.words = words;
        setOnMouseEntered(
                event -> setTooltip(getItem() != null && prefWidth(-1) < fullWidth() ? new Tooltip(getText()) : null));
    }

    @Override
    protected void updateItem(@Nullable PlayedRound played, boolean empty) {
        super.updateItem(played, empty);
        setTooltip(null);
        if (empty || played == null) {
            setText(null);
            setGraphic(null);
            return;
        }
        setText(words.of(column, played));
        if (column == SortKey.GAME) {
            dot.getStyleClass().setAll("game-dot", played.game());
            setGraphic(dot);
        } else if (column == SortKey.WINNER) {
            Nodes.tint(this, played.round().outcome().winner().orElse(null));
        }
    }

    private double fullWidth() {
        Text measure = new Text(getText());
        measure.setFont(getFont());
        return measure.getLayoutBounds().getWidth()
                + getInsets().getLeft()
                + getInsets().getRight()
                + (getGraphic() == null ? 0 : 16);
    }
}
