package parlour.ui.history.table;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/**
 * Scrolls any number of rows of one height, with only enough nodes to fill its sight.
 *
 * <p>JavaFX's own {@code VirtualFlow} adds up the heights of all the rows above at every step, which takes 70 ms a
 * frame in the middle of a million.
 */
final class RowFlow<R extends Region> extends Region {
    static final double SCROLL_BAR = 14;

    private final Supplier<R> make;
    private final ObjIntConsumer<R> fill;
    private final ScrollBar bar = new ScrollBar();
    private final Pane sheet = new Pane();
    private final Rectangle clip = new Rectangle();
    private final NavigableMap<Integer, R> inSight = new TreeMap<>();
    private final Deque<R> spare = new ArrayDeque<>();

    private int count;
    private double rowHeight = 1;

    RowFlow(Supplier<R> make, ObjIntConsumer<R> fill) {
        this.make = make;
        this.fill = fill;
        bar.setOrientation(Orientation.VERTICAL);
        bar.valueProperty().subscribe(this::arrange);
        sheet.setClip(clip);
        getChildren().addAll(sheet, bar);
        heightProperty().subscribe(() -> {
            measure(count, rowHeight);
            // Rows made during a layout would otherwise show for a frame unstyled.
            sheet.applyCss();
        });
        setOnScroll(event -> {
            scrollToPixel(bar.getValue() - event.getDeltaY());
            event.consume();
        });
    }

    /** Fills every row afresh, with this one at the top. */
    void show(int rows, double height, int top) {
        double partly = height == rowHeight && top > 0 ? bar.getValue() % rowHeight : 0;
        inSight.values().forEach(spare::addLast);
        inSight.clear();
        place(rows, height, top * height + partly);
    }

    /** Keeps the first row in sight where it is. */
    void measure(int rows, double height) {
        place(rows, height, bar.getValue() * height / rowHeight);
    }

    void scrollTo(int row) {
        scrollToPixel(row * rowHeight);
    }

    /** Scrolls no further than it takes to show the whole row. */
    void reveal(int row) {
        scrollToPixel(Math.min(row * rowHeight, Math.max(bar.getValue(), (row + 1) * rowHeight - getHeight())));
    }

    int first() {
        return (int) (bar.getValue() / rowHeight);
    }

    int rowsInAPage() {
        return Math.max(1, (int) (getHeight() / rowHeight));
    }

    /** By their indexes. */
    NavigableMap<Integer, R> inSight() {
        return Collections.unmodifiableNavigableMap(inSight);
    }

    @Override
    protected void layoutChildren() {
        double width = Math.max(0, getWidth() - SCROLL_BAR);
        sheet.resize(width, getHeight());
        clip.setWidth(width);
        clip.setHeight(getHeight());
        bar.resizeRelocate(width, 0, SCROLL_BAR, getHeight());
        inSight.forEach((index, row) ->
                row.resizeRelocate(0, snapPositionY(index * rowHeight - bar.getValue()), width, rowHeight));
    }

    private void place(int rows, double height, double pixel) {
        count = rows;
        rowHeight = height;
        double beyond = Math.max(0, rows * height - getHeight());
        bar.setMax(beyond);
        bar.setVisibleAmount(beyond * getHeight() / Math.max(1, rows * height));
        bar.setUnitIncrement(height);
        bar.setBlockIncrement(getHeight());
        bar.setVisible(beyond > 0);
        scrollToPixel(pixel);
        arrange();
    }

    private void scrollToPixel(double pixel) {
        bar.setValue(Math.max(0, Math.min(bar.getMax(), pixel)));
    }

    /** A row that stays in sight is only moved. */
    private void arrange() {
        int from = first();
        int to = Math.min(count, (int) Math.ceil((bar.getValue() + getHeight()) / rowHeight));
        inSight.entrySet().removeIf(row -> (row.getKey() < from || row.getKey() >= to) && spare.add(row.getValue()));
        for (int index = from; index < to; index++) {
            if (!inSight.containsKey(index)) {
                R row = spare.isEmpty() ? another() : spare.removeFirst();
                inSight.put(index, row);
                row.setVisible(true);
                fill.accept(row, index);
            }
        }
        spare.forEach(row -> row.setVisible(false));
        requestLayout();
    }

    private R another() {
        R row = make.get();
        row.setManaged(false);
        sheet.getChildren().add(row);
        return row;
    }
}
