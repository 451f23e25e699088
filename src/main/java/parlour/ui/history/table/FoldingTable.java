package parlour.ui.history.table;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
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
    private static final int ROWS_KEPT_WORDED = 200;

    private final TableViewModel<T, K> model;
    private final Function<T, Object> identity;
    private final Consumer<T> onOpen;
    private final Needs<T> needs = new Needs<>();
    private final List<FoldingRow<T>> built = new ArrayList<>();
    private final IdentityHashMap<T, Worded> worded = new IdentityHashMap<>();
    private final ReadOnlyObjectWrapper<T> chosen = new ReadOnlyObjectWrapper<>();
    private final ObservableValue<T> selected =
            getSelectionModel().selectedItemProperty().flatMap(Pages.Slot::rowProperty);
    private List<Column<T, K>> columns = List.of();
    private List<String> headings = List.of();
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

    /** 0 for a folded column. */
    double widthOf(int column) {
        return fitting.widths().get(column);
    }

    void open(T row) {
        onOpen.accept(row);
    }

    /** Words and measures a row once, however often the table hands it from cell to cell. */
    Worded worded(T row) {
        Worded known = worded.get(row);
        if (known != null) {
            return known;
        }
        if (worded.size() == ROWS_KEPT_WORDED) {
            worded.clear();
        }
        Worded fresh = Worded.of(row, columns);
        worded.put(row, fresh);
        if (needs.note(fresh) && !refitting) {
            // Later, because rows come into sight in the middle of a layout.
            refitting = true;
            Platform.runLater(this::refit);
        }
        return fresh;
    }

    private void swap(Pages<T> rows, List<Column<T, K>> next) {
        marking = true;
        getSelectionModel().clearSelection();
        columns = next;
        headings = next.stream()
                .map(column -> SortMenu.heading(column, model.orderProperty().get()))
                .toList();
        worded.clear();
        needs.start(next, headings);
        refitting = true;
        IntStream.range(model.place(), model.place() + ROWS_MEASURED_AHEAD)
                .mapToObj(rows::held)
                .filter(Objects::nonNull)
                .forEach(this::worded);
        fit();
        setItems(rows);
        setFixedCellSize(rowHeight());
        scrollTo(model.place());
        mark(marked);
    }

    private void refit() {
        Fitting before = fitting;
        int headed = getColumns().size();
        // A table whose columns change selects its cells afresh.
        marking = true;
        fit();
        marking = false;
        if (headed != getColumns().size()) {
            mark(marked);
        }
        if (!fitting.equals(before)) {
            built.forEach(FoldingRow::describe);
        }
        if (rowHeight() != getFixedCellSize()) {
            int top = firstInSight();
            setFixedCellSize(rowHeight());
            scrollTo(top);
        }
    }

    private void fit() {
        refitting = false;
        fitting = needs.fit(getWidth() - SCROLL_BAR);
        int shown = 0;
        for (int i = 0; i < columns.size(); i++) {
            if (widthOf(i) > 0) {
                dress(shown++, i);
            }
        }
        getColumns().remove(shown, getColumns().size());
    }

    /** The table's own columns are only headings, and each stays in its place, since new ones are slow to style. */
    private void dress(int place, int column) {
        if (place == getColumns().size()) {
            TableColumn<Pages.Slot<T>, Void> fresh = new TableColumn<>();
            fresh.setCellFactory(null);
            fresh.setSortable(false);
            fresh.setReorderable(false);
            fresh.setResizable(false);
            getColumns().add(fresh);
        }
        TableColumn<Pages.Slot<T>, ?> heading = getColumns().get(place);
        heading.setText(headings.get(column));
        heading.setPrefWidth(widthOf(column));
        if (columns.get(column).look() != Column.Look.FIGURES) {
            heading.getStyleClass().remove("figures");
        } else if (!heading.getStyleClass().contains("figures")) {
            heading.getStyleClass().add("figures");
        }
    }

    private double rowHeight() {
        return FoldingRow.CELLS + 2 + fitting.captionLines() * FoldingRow.CAPTION_LINE;
    }

    private void sortByHeading(MouseEvent event) {
        for (Node node = event.getPickResult().getIntersectedNode(); node != null; node = node.getParent()) {
            if (node instanceof TableColumnHeader header) {
                int place = getColumns().indexOf(header.getTableColumn());
                if (place >= 0) {
                    int[] shown = IntStream.range(0, columns.size())
                            .filter(i -> widthOf(i) > 0)
                            .toArray();
                    model.sortBy(columns.get(shown[place]).key());
                }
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
