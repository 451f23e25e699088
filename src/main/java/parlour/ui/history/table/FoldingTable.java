package parlour.ui.history.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.TableColumnHeader;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Shows pages in as many columns as there is room for. SQLite sorts, so the table's own sorting is off. */
public final class FoldingTable<T, K> extends TableView<Pages.Slot<T>> {
    private static final double SCROLL_BAR = 18;
    private static final int ROWS_MEASURED_AHEAD = 16;

    private final TableViewModel<T, K> model;
    private final Function<T, Object> identity;
    private final Consumer<T> onOpen;
    private final Needs<T> needs = new Needs<>();
    private final List<FoldingRow<T>> built = new ArrayList<>();
    private final Map<K, TableColumn<Pages.Slot<T>, Column.Entry>> known = new HashMap<>();
    private final ReadOnlyObjectWrapper<T> chosen = new ReadOnlyObjectWrapper<>();
    private final ObservableValue<T> selected =
            getSelectionModel().selectedItemProperty().flatMap(Pages.Slot::rowProperty);
    private List<Column<T, K>> columns = List.of();
    private Fitting fitting = new Fitting(List.of(), 0);
    private @Nullable Object marked;
    private boolean marking;
    private boolean refitting;

    /** New columns take effect with the model's next rows, which are the ones that they describe. */
    public FoldingTable(
            TableViewModel<T, K> model,
            Supplier<List<Column<T, K>>> columns,
            Function<T, Object> identity,
            Consumer<T> onOpen) {
        this.model = model;
        this.identity = identity;
        this.onOpen = onOpen;
        getStyleClass().add("folding");
        setRowFactory(table -> {
            built.add(new FoldingRow<>(this));
            return built.get(built.size() - 1);
        });
        addEventHandler(MouseEvent.MOUSE_CLICKED, this::sortByHeading);
        selected.addListener((source, before, now) -> {
            if (!marking && now != null) {
                marked = identity.apply(now);
                chosen.set(now);
            }
        });
        model.follow(this::firstInSight);
        model.rowsProperty().subscribe(rows -> swap(rows, columns.get()));
        widthProperty().subscribe(this::refit);
    }

    /** The row that the player last moved to. */
    public ReadOnlyObjectProperty<T> chosenProperty() {
        return chosen.getReadOnlyProperty();
    }

    public Optional<T> selectedRow() {
        return Optional.ofNullable(selected.getValue());
    }

    public void openSelected() {
        selectedRow().ifPresent(onOpen);
    }

    /** Takes the focus, with a row selected to move from. */
    public void enter() {
        requestFocus();
        if (getSelectionModel().isEmpty()) {
            getSelectionModel().select(firstInSight());
        }
    }

    /** Selects the row with this identity, now and in later rows, without its counting as the player's choice. */
    public void mark(@Nullable Object wanted) {
        marked = wanted;
        int index = model.rowsProperty().get().find(row -> identity.apply(row).equals(wanted));
        marking = true;
        if (index < 0) {
            getSelectionModel().clearSelection();
            getFocusModel().focus(-1);
            chosen.set(null);
        } else if (index != getSelectionModel().getSelectedIndex()) {
            getSelectionModel().select(index);
        }
        marking = false;
    }

    List<Column<T, K>> columns() {
        return columns;
    }

    boolean folded(int column) {
        return fitting.folded(column);
    }

    void open(T row) {
        onOpen.accept(row);
    }

    void seen(T row) {
        if (needs.note(row) && !refitting) {
            // Later, because rows come into sight in the middle of a layout.
            refitting = true;
            Platform.runLater(this::refit);
        }
    }

    private void swap(Pages<T> rows, List<Column<T, K>> next) {
        marking = true;
        getSelectionModel().clearSelection();
        columns = next;
        List<String> headings = next.stream()
                .map(column -> SortMenu.heading(column, model.orderProperty().get()))
                .toList();
        needs.start(next, headings);
        IntStream.range(model.place(), model.place() + ROWS_MEASURED_AHEAD)
                .mapToObj(rows::held)
                .filter(Objects::nonNull)
                .forEach(needs::note);
        setItems(rows);
        for (int i = 0; i < next.size(); i++) {
            dress(next.get(i), headings.get(i));
        }
        refit();
        built.forEach(FoldingRow::describe);
        scrollTo(model.place());
        mark(marked);
    }

    private void dress(Column<T, K> column, String heading) {
        TableColumn<Pages.Slot<T>, Column.Entry> shown = known.computeIfAbsent(column.key(), key -> {
            TableColumn<Pages.Slot<T>, Column.Entry> fresh = new TableColumn<>();
            fresh.setCellFactory(owner -> new EntryCell<>());
            fresh.getStyleClass().add(column.look().name().toLowerCase(Locale.ROOT));
            fresh.setSortable(false);
            fresh.setReorderable(false);
            fresh.setResizable(false);
            return fresh;
        });
        shown.setCellValueFactory(cell -> cell.getValue().rowProperty().map(column.entry()));
        shown.setText(heading);
    }

    private void refit() {
        refitting = false;
        Fitting next = needs.fit(getWidth() - SCROLL_BAR);
        List<TableColumn<Pages.Slot<T>, Column.Entry>> unfolded = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            if (!next.folded(i)) {
                TableColumn<Pages.Slot<T>, Column.Entry> column =
                        Objects.requireNonNull(known.get(columns.get(i).key()));
                column.setPrefWidth(next.widths().get(i));
                unfolded.add(column);
            }
        }
        fitting = next;
        if (!unfolded.equals(getColumns())) {
            // A table whose columns change selects its cells afresh.
            marking = true;
            getColumns().setAll(unfolded);
            mark(marked);
            built.forEach(FoldingRow::describe);
        }
        double height = FoldingRow.CELLS + 2 + next.captionLines() * FoldingRow.CAPTION_LINE;
        if (height != getFixedCellSize()) {
            int top = firstInSight();
            setFixedCellSize(height);
            scrollTo(top);
        }
    }

    private void sortByHeading(MouseEvent event) {
        for (Node node = event.getPickResult().getIntersectedNode(); node != null; node = node.getParent()) {
            if (node instanceof TableColumnHeader header) {
                columns.stream()
                        .map(Column::key)
                        .filter(key -> Objects.equals(known.get(key), header.getTableColumn()))
                        .findFirst()
                        .ifPresent(model::sortBy);
                return;
            }
        }
    }

    private int firstInSight() {
        return lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getFirstVisibleCell() != null
                ? flow.getFirstVisibleCell().getIndex()
                : 0;
    }
}
