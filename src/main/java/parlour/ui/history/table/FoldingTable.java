package parlour.ui.history.table;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.collections.FXCollections;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows pages of rows in as many columns as there is room for. To a screen reader it is a list of whole rows. */
public final class FoldingTable<T, K> extends Region {
    private static final int ROWS_MEASURED_AHEAD = 16;
    private static final int ROWS_KEPT_WORDED = 200;

    private final Sortable<T, K> model;
    private final Consumer<T> onOpen;
    private final Needs<T> needs = new Needs<>();
    private final IdentityHashMap<T, Worded> worded = new IdentityHashMap<>();
    private final Headings headings = new Headings();
    private final StackPane whenEmpty = new StackPane();
    private final RowFlow<FoldingRow<T>> flow;
    private final Selection<T> selection;

    private List<Column<T, K>> columns = List.of();
    private List<String> titles = List.of();
    private Fitting fitting = new Fitting(List.of(), 0);
    private boolean refitting;
    private int clicksToOpen = 2;

    /** New columns take effect with the model's next rows, which are the ones that they describe. */
    public FoldingTable(
            Sortable<T, K> model,
            Supplier<List<Column<T, K>>> columns,
            Function<T, Object> identity,
            Consumer<T> onOpen) {
        this.model = model;
        this.onOpen = onOpen;
        selection = new Selection<>(model.rowsProperty(), identity);
        flow = new RowFlow<>(() -> new FoldingRow<>(this), (row, index) -> row.take(index, rows().get(index)));
        getChildren().addAll(headings, flow, whenEmpty);
        getStyleClass().add("folding");
        setAccessibleRole(AccessibleRole.LIST_VIEW);
        setFocusTraversable(true);
        addEventHandler(KeyEvent.KEY_PRESSED, this::move);
        selection.indexProperty().subscribe(() -> {
            flow.inSight().values().forEach(FoldingRow::markSelection);
            notifyAccessibleAttributeChanged(AccessibleAttribute.FOCUS_ITEM);
        });
        model.follow(flow::first);
        model.rowsProperty().subscribe(rows -> swap(rows, columns.get()));
        widthProperty().subscribe(() -> {
            refit();
            // This comes during a layout, after the frame's styling.
            applyCss();
        });
    }

    public void setPlaceholder(Node placeholder) {
        whenEmpty.getChildren().setAll(placeholder);
    }

    public void hideHeadings() {
        headings.setVisible(false);
    }

    /** For rows that lead somewhere and have no other use for a selection. */
    public void openOnClick() {
        clicksToOpen = 1;
        setCursor(Cursor.HAND);
    }

    /** The row that the player last moved to. */
    public ReadOnlyObjectProperty<T> chosenProperty() {
        return selection.chosenProperty();
    }

    public Optional<T> selectedRow() {
        return selection.row();
    }

    public void openSelected() {
        selectedRow().ifPresent(onOpen);
    }

    /** Takes the focus, with a row selected to move from. */
    public void enter() {
        requestFocus();
        if (selectedIndex() < 0) {
            select(flow.first());
        }
    }

    /** Selects the row with this identity, now and in later rows, without its counting as the player's choice. */
    public void mark(@Nullable Object wanted) {
        selection.mark(wanted);
    }

    /** Puts this row at the top. */
    public void scrollTo(int row) {
        flow.scrollTo(row);
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        FoldingRow<T> selected = flow.inSight().get(selectedIndex());
        return switch (attribute) {
            case ITEM_COUNT -> rows().size();
            case ITEM_AT_INDEX -> flow.inSight().get((Integer) parameters[0]);
            case FOCUS_ITEM -> selected;
            case SELECTED_ITEMS ->
                FXCollections.observableArrayList(Stream.ofNullable(selected).toList());
            case MULTIPLE_SELECTION -> false;
            default -> super.queryAccessibleAttribute(attribute, parameters);
        };
    }

    @Override
    protected void layoutChildren() {
        double top = headings.isVisible() ? Headings.HEIGHT : 0;
        headings.resize(getWidth(), top);
        for (Region part : List.of(flow, whenEmpty)) {
            part.resizeRelocate(0, top, getWidth(), Math.max(0, getHeight() - top));
        }
    }

    /** It takes whatever room it is given, and asking its rows would be a waste. */
    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    List<Column<T, K>> columns() {
        return columns;
    }

    Fitting fitting() {
        return fitting;
    }

    Needs<T> needs() {
        return needs;
    }

    double room() {
        return getWidth() - RowFlow.SCROLL_BAR;
    }

    void clicked(int times) {
        if (times == clicksToOpen) {
            openSelected();
        }
    }

    int selectedIndex() {
        return selection.indexProperty().get();
    }

    void select(int wanted) {
        if (rows().size() > 0) {
            int index = Math.max(0, Math.min(rows().size() - 1, wanted));
            flow.reveal(index);
            selection.choose(index);
        }
    }

    /** Words and measures a row once, however often it is described. */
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
            // Later, because this row is in the middle of being described.
            refitting = true;
            Platform.runLater(this::refit);
        }
        return fresh;
    }

    private Slots<T> rows() {
        return model.rowsProperty().getValue();
    }

    private void swap(Slots<T> rows, List<Column<T, K>> next) {
        columns = next;
        titles = next.stream()
                .map(column -> SortMenu.heading(column, model.orderProperty().getValue()))
                .toList();
        worded.clear();
        needs.start(next, titles);
        refitting = true;
        IntStream.range(model.place(), model.place() + ROWS_MEASURED_AHEAD)
                .mapToObj(rows::held)
                .filter(Objects::nonNull)
                .forEach(this::worded);
        fit();
        selection.findAgain();
        flow.show(rows.size(), rowHeight(), model.place());
        whenEmpty.setVisible(rows.size() == 0);
        rows.whenGrown(() -> flow.measure(rows.size(), rowHeight()));
    }

    private void refit() {
        Fitting before = fitting;
        fit();
        if (!fitting.equals(before)) {
            flow.inSight().values().forEach(FoldingRow::describe);
            flow.measure(rows().size(), rowHeight());
        }
    }

    private void fit() {
        refitting = false;
        fitting = needs.fit(room());
        headings.show(columns, titles, fitting, model::sortBy);
    }

    private double rowHeight() {
        return FoldingRow.CELLS + 2 + fitting.captionLines() * FoldingRow.CAPTION_LINE;
    }

    private void move(KeyEvent event) {
        int from = selectedIndex();
        switch (event.getCode()) {
            case UP -> select(from < 0 ? flow.first() : from - 1);
            case DOWN -> select(from < 0 ? flow.first() : from + 1);
            case PAGE_UP -> select(Math.max(from, flow.first()) - flow.rowsInAPage());
            case PAGE_DOWN -> select(Math.max(from, flow.first()) + flow.rowsInAPage());
            case HOME -> select(0);
            case END -> select(rows().size() - 1);
            default -> {
                return;
            }
        }
        event.consume();
    }
}
