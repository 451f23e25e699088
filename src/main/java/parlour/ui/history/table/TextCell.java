package parlour.ui.history.table;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import parlour.core.Seat;
import parlour.ui.controls.Nodes;

/** A cell that words its row, and shows all of that text when the pointer rests on it. */
public final class TextCell<T> extends TableCell<T, T> {
    private final Function<T, String> text;
    private final BiConsumer<TextCell<T>, Optional<T>> decorate;

    private TextCell(Function<T, String> text, BiConsumer<TextCell<T>, Optional<T>> decorate) {
        this.text = text;
        this.decorate = decorate;
        hoverProperty()
                .subscribe((before, hovering) ->
                        setTooltip(hovering && prefWidthOfText() > getWidth() ? new Tooltip(getText()) : null));
    }

    public static <T> void fill(TableColumn<T, T> column, Function<T, String> text) {
        fill(column, text, (cell, row) -> {});
    }

    /** In the colour of the player whom it names. */
    public static <T> void fillTinted(
            TableColumn<T, T> column, Function<T, String> text, Function<T, Optional<Seat>> seat) {
        fill(column, text, (cell, row) -> Nodes.tint(cell, row.flatMap(seat).orElse(null)));
    }

    /** After a dot in the colour of the game with that id. */
    public static <T> void fillWithDot(TableColumn<T, T> column, Function<T, String> text, Function<T, String> game) {
        fill(
                column,
                text,
                (cell, row) -> cell.setGraphic(row.map(game).map(TextCell::dot).orElse(null)));
    }

    /** A dot in the accent that a style class sets. */
    public static Region dot(String styleClass) {
        Region dot = new Region();
        dot.getStyleClass().setAll("game-dot", styleClass);
        return dot;
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        Optional<T> row = Optional.ofNullable(empty ? null : item);
        setText(row.map(text).orElse(null));
        decorate.accept(this, row);
    }

    private static <T> void fill(
            TableColumn<T, T> column, Function<T, String> text, BiConsumer<TextCell<T>, Optional<T>> decorate) {
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(same -> new TextCell<>(text, decorate));
    }

    private double prefWidthOfText() {
        Text whole = new Text(getText());
        whole.setFont(getFont());
        return whole.prefWidth(-1) + getInsets().getLeft() + getInsets().getRight() + (getGraphic() == null ? 0 : 16);
    }
}
