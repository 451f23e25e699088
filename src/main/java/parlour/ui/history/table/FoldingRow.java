package parlour.ui.history.table;

import java.util.List;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Skin;
import javafx.scene.control.SkinBase;
import javafx.scene.control.TableRow;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import parlour.ui.controls.Nodes;

/**
 * A row with its folded columns in a caption beneath its cells. Its tooltip and accessible text say all of it.
 *
 * <p>It lays out labels of its own, because the usual skin builds and styles every cell again when the columns change.
 */
final class FoldingRow<T> extends TableRow<Pages.Slot<T>> {
    static final double CELLS = 30;
    static final double CAPTION_LINE = 16;

    private final FoldingTable<T, ?> table;
    private final Pane cells = new Pane();
    private final FlowPane caption = new FlowPane(Fitting.CAPTION_GAP, 0);
    private final Rectangle clip = new Rectangle();
    private final ObservableValue<T> row = itemProperty().flatMap(Pages.Slot::rowProperty);

    FoldingRow(FoldingTable<T, ?> table) {
        this.table = table;
        cells.getStyleClass().add("cells");
        caption.getStyleClass().add("caption");
        caption.setClip(clip);
        for (Pane part : List.of(cells, caption)) {
            part.setManaged(false);
            part.setMouseTransparent(true);
            getChildren().add(part);
        }
        // Not only on a change: an equal row may come back under other columns.
        row.addListener((Observable source) -> describe());
        setOnMouseEntered(event -> setTooltip(cutOff() ? new Tooltip(getAccessibleText()) : null));
        setOnMousePressed(event -> {
            table.requestFocus();
            if (!isEmpty()) {
                table.getSelectionModel().select(getIndex());
            }
        });
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && row.getValue() != null) {
                table.open(row.getValue());
            }
        });
    }

    void describe() {
        T shown = row.getValue();
        cells.setVisible(shown != null);
        caption.setVisible(shown != null);
        setTooltip(null);
        if (shown == null) {
            setAccessibleText(null);
            return;
        }
        Worded worded = table.worded(shown);
        setAccessibleText(worded.whole());
        int placed = 0;
        int folded = 0;
        double left = 0;
        for (int i = 0; i < worded.cells().size(); i++) {
            double width = table.widthOf(i);
            if (width > 0) {
                EntryLabel cell = label(cells, placed++, "table-cell");
                cell.show(worded.cells().get(i));
                cell.look(table.columns().get(i).look());
                cell.setPrefSize(width, CELLS);
                cell.setLayoutX(left);
                left += width;
            } else if (!worded.captions().get(i).isEmpty()) {
                label(caption, folded++, "piece")
                        .show(worded.cells().get(i).saying(worded.captions().get(i)));
            }
        }
        showFirst(cells, placed);
        showFirst(caption, folded);
        requestLayout();
    }

    @Override
    protected Skin<?> createDefaultSkin() {
        return new SkinBase<>(this) {};
    }

    @Override
    protected void layoutChildren() {
        double width = Math.max(0, getWidth() - Fitting.PADDING);
        caption.getChildren().forEach(piece -> ((EntryLabel) piece).setMaxWidth(width));
        clip.setWidth(width);
        clip.setHeight(Math.max(0, getHeight() - CELLS + 2));
        cells.resize(getWidth(), CELLS);
        caption.resizeRelocate(Fitting.PADDING / 2, CELLS - 5, width, clip.getHeight());
    }

    private static EntryLabel label(Pane part, int index, String style) {
        if (index == part.getChildren().size()) {
            EntryLabel label = new EntryLabel();
            label.getStyleClass().add(style);
            part.getChildren().add(label);
        }
        return (EntryLabel) part.getChildren().get(index);
    }

    private static void showFirst(Pane part, int count) {
        List<Node> labels = part.getChildren();
        for (int i = 0; i < labels.size(); i++) {
            Nodes.show(labels.get(i), i < count);
        }
    }

    private boolean cutOff() {
        return row.getValue() != null
                && (caption.prefHeight(caption.getWidth()) > caption.getHeight()
                        || lookupAll(".text").stream()
                                .anyMatch(node -> node instanceof Text text
                                        && text.getParent().isVisible()
                                        && text.getText().endsWith("...")));
    }
}
