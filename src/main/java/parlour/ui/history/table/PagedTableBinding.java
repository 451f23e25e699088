package parlour.ui.history.table;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import parlour.history.Order;

/** Binds a {@link TableView} to its view-model. Each column's user data is the key that it sorts by. */
public final class PagedTableBinding<T, K> {
    private final TableView<T> table;
    private final PagedTableViewModel<T, K> model;
    private final Class<K> keyType;

    /** True while the table is being made to agree with the model, which must not then hear of it. */
    private boolean updating;

    /** The row that was selected last. The selection model learns of it only after telling its listeners. */
    private int latest = -1;

    /** {@code tooMany} runs when a selection has been cut short. */
    public PagedTableBinding(TableView<T> table, PagedTableViewModel<T, K> model, Class<K> keyType, Runnable tooMany) {
        this.table = table;
        this.model = model;
        this.keyType = keyType;
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.getSelectionModel().getSelectedIndices().subscribe(this::selected);
        update(() -> table.setSortPolicy(same -> sorted()));
        model.rowsProperty().subscribe(this::showRows);
        model.orderProperty().subscribe(order -> update(this::showOrder));
        model.selectionProperty().subscribe(this::showSelection);
        model.follow(this::firstInSight);
        LongTableGuard.install(table, tooMany);
    }

    /** Adding or removing a column may take the table's sort with it. */
    public void changeColumns(Runnable change) {
        update(() -> {
            change.run();
            showOrder();
        });
    }

    /** Opens a row on a double click. */
    public void onOpen(Consumer<T> open) {
        table.setRowFactory(same -> {
            TableRow<T> row = new TableRow<>();
            row.setOnMouseClicked(click -> {
                if (click.getClickCount() == 2 && row.getItem() != null) {
                    open.accept(row.getItem());
                }
            });
            return row;
        });
    }

    public Optional<T> focusedRow() {
        return Optional.ofNullable(model.rowsProperty().get().held(latest));
    }

    /** A table's headings cannot be reached by keyboard, so this menu does as a click on one would. */
    public void showSortMenu() {
        ContextMenu menu = new ContextMenu();
        for (TableColumn<T, ?> column : table.getColumns()) {
            MenuItem item = new MenuItem(column.getText());
            item.setOnAction(event -> model.sortBy(model.orderProperty().get().then(keyOf(column))));
            menu.getItems().add(item);
        }
        Point2D corner = table.localToScreen(8, 32);
        menu.show(table, corner.getX(), corner.getY());
    }

    private void showRows(PagedList<T> rows) {
        update(() -> {
            table.setItems(rows);
            // New items make a table forget its order.
            showOrder();
            table.scrollTo(model.top());
        });
    }

    private void showOrder() {
        Order<K> order = model.orderProperty().get();
        List<TableColumn<T, ?>> sorted = table.getColumns().stream()
                .filter(column -> keyOf(column).equals(order.key()))
                .toList();
        sorted.forEach(column -> column.setSortType(
                order.ascending() ? TableColumn.SortType.ASCENDING : TableColumn.SortType.DESCENDING));
        if (!table.getSortOrder().equals(sorted)) {
            table.getSortOrder().setAll(sorted);
        }
    }

    private void showSelection(List<Integer> indices) {
        if (!indices.equals(table.getSelectionModel().getSelectedIndices())) {
            update(() -> {
                latest = indices.isEmpty() ? -1 : indices.get(0);
                table.getSelectionModel().clearSelection();
                indices.stream()
                        .findFirst()
                        .ifPresent(first -> table.getSelectionModel()
                                .selectIndices(
                                        first,
                                        indices.stream()
                                                .skip(1)
                                                .mapToInt(Integer::intValue)
                                                .toArray()));
            });
        }
    }

    private boolean sorted() {
        if (!updating) {
            // A third click on a heading takes its sort away. The rows always have an order, so it turns round.
            model.sortBy(table.getSortOrder().stream()
                    .reduce((first, last) -> last)
                    .map(column -> new Order<>(keyOf(column), column.getSortType() == TableColumn.SortType.ASCENDING))
                    .orElseGet(() -> model.orderProperty()
                            .get()
                            .then(model.orderProperty().get().key())));
        }
        return true;
    }

    private void selected() {
        if (!updating) {
            List<Integer> indices = List.copyOf(table.getSelectionModel().getSelectedIndices());
            Set<Integer> before = Set.copyOf(model.selectionProperty().get());
            latest = indices.stream()
                    .filter(index -> !before.contains(index))
                    .reduce((first, last) -> last)
                    .or(() -> Optional.of(latest).filter(indices::contains))
                    .or(() -> indices.stream().findFirst())
                    .orElse(-1);
            update(() -> model.select(indices, latest));
        }
    }

    private int firstInSight() {
        return table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getFirstVisibleCell() != null
                ? flow.getFirstVisibleCell().getIndex()
                : 0;
    }

    private K keyOf(TableColumn<T, ?> column) {
        return keyType.cast(column.getUserData());
    }

    private void update(Runnable change) {
        boolean before = updating;
        updating = true;
        change.run();
        updating = before;
    }
}
