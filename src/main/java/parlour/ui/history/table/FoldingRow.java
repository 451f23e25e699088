package parlour.ui.history.table;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.TableRow;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import parlour.ui.controls.Nodes;

/** A row with its folded columns in a caption beneath its cells. Its tooltip and accessible text say all of it. */
final class FoldingRow<T> extends TableRow<Pages.Slot<T>> {
    static final double CELLS = 30;
    static final double CAPTION_LINE = 16;

    private final FoldingTable<T, ?> table;
    private final FlowPane caption = new FlowPane(Fitting.CAPTION_GAP, 0);
    private final List<Label> pieces = new ArrayList<>();
    private final Rectangle clip = new Rectangle();
    private final ObservableValue<T> row = itemProperty().flatMap(Pages.Slot::rowProperty);

    FoldingRow(FoldingTable<T, ?> table) {
        this.table = table;
        caption.getStyleClass().add("caption");
        caption.setManaged(false);
        caption.setMouseTransparent(true);
        caption.setClip(clip);
        row.addListener((source, before, now) -> {
            if (now != null) {
                table.seen(now);
            }
            describe();
        });
        setOnMouseEntered(event -> setTooltip(cutOff() ? new Tooltip(getAccessibleText()) : null));
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && row.getValue() != null) {
                table.open(row.getValue());
            }
        });
    }

    void describe() {
        T shown = row.getValue();
        List<? extends Column<T, ?>> columns = shown == null ? List.of() : table.columns();
        List<String> whole = new ArrayList<>();
        int used = 0;
        for (int i = 0; i < columns.size(); i++) {
            Column<T, ?> column = columns.get(i);
            Column.Entry entry = column.entry().apply(shown);
            whole.add(entry.text());
            String text = table.folded(i) ? column.caption().apply(shown) : "";
            if (!text.isEmpty()) {
                Entries.show(piece(used++), entry.saying(text));
            }
        }
        for (int i = 0; i < pieces.size(); i++) {
            Nodes.show(pieces.get(i), i < used);
        }
        setTooltip(null);
        setAccessibleText(whole.isEmpty() ? null : String.join(" · ", whole));
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        // The skin replaces the children whenever the columns change.
        if (caption.getParent() == null) {
            getChildren().add(caption);
            caption.applyCss();
        }
        double width = Math.max(0, getWidth() - Fitting.PADDING);
        pieces.forEach(piece -> piece.setMaxWidth(width));
        clip.setWidth(width);
        clip.setHeight(Math.max(0, getHeight() - CELLS + 2));
        caption.resizeRelocate(Fitting.PADDING / 2, CELLS - 5, width, clip.getHeight());
    }

    private Label piece(int index) {
        if (index == pieces.size()) {
            pieces.add(new Label());
            caption.getChildren().add(pieces.get(index));
        }
        return pieces.get(index);
    }

    private boolean cutOff() {
        return caption.prefHeight(caption.getWidth()) > caption.getHeight()
                || lookupAll(".text").stream()
                        .anyMatch(node ->
                                node instanceof Text text && text.getText().endsWith("..."));
    }
}
