package parlour.ui.history.table;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import parlour.history.Order;
import parlour.ui.controls.Nodes;
import parlour.words.Words;

/** Says what a table is sorted by, and offers every column, the folded ones too. */
public final class SortMenu extends MenuButton {
    public SortMenu() {
        getStyleClass().add("sort");
        setMinWidth(USE_PREF_SIZE);
        setMnemonicParsing(false);
    }

    public <T, K> void bind(TableViewModel<T, K> model, Supplier<List<Column<T, K>>> columns) {
        model.orderProperty().subscribe(order -> {
            Nodes.mark(this, "active", !order.equals(model.usual()));
            setText(columns.get().stream()
                    .filter(column -> column.key().equals(order.key()))
                    .map(column -> heading(column, order))
                    .findFirst()
                    .orElse(""));
        });
        setOnShowing(event -> getItems()
                .setAll(columns.get().stream()
                        .map(column -> item(model, column))
                        .toList()));
    }

    static <K> String heading(Column<?, K> column, Order<K> order) {
        return column.key().equals(order.key())
                ? Words.shared().say(order.ascending() ? "history.ascending" : "history.descending", column.heading())
                : column.heading();
    }

    private static <K> MenuItem item(TableViewModel<?, K> model, Column<?, K> column) {
        MenuItem item = new MenuItem(heading(column, model.orderProperty().get()));
        item.setOnAction(event -> model.sortBy(column.key()));
        return item;
    }
}
