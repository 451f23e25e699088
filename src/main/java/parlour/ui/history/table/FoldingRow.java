package parlour.ui.history.table;

import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import parlour.ui.controls.Nodes;

/** A row with its folded columns in a caption beneath its cells. Its tooltip and accessible text say all of it. */
final class FoldingRow<T> extends Region {
    static final double CELLS = 30;
    static final double CAPTION_LINE = 16;

    private final FoldingTable<T, ?> table;
    private final ObjectProperty<Slot<T>> slot = new SimpleObjectProperty<>();
    private final ObservableValue<T> row = slot.flatMap(Slot::rowProperty);

    private int index = -1;
    private int used;
    private boolean whole;

    FoldingRow(FoldingTable<T, ?> table) {
        this.table = table;
        getStyleClass().add("row");
        setAccessibleRole(AccessibleRole.LIST_ITEM);
        // Not only on a change: an equal row may come back under other columns.
        row.addListener((Observable source) -> describe());
        setOnMouseEntered(event -> {
            if (!whole) {
                Tooltip tip = new Tooltip(getAccessibleText());
                Tooltip.install(this, tip);
                setOnMouseExited(exit -> Tooltip.uninstall(this, tip));
            }
        });
        setOnMousePressed(event -> {
            table.requestFocus();
            table.select(index);
        });
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                table.clicked(event.getClickCount());
            }
        });
    }

    void take(int at, Slot<T> next) {
        index = at;
        slot.set(next);
        markSelection();
    }

    void markSelection() {
        Nodes.mark(this, "selected", index == table.selectedIndex());
    }

    void describe() {
        T shown = row.getValue();
        used = 0;
        whole = true;
        if (shown == null) {
            setAccessibleText(null);
        } else {
            Worded worded = table.worded(shown);
            setAccessibleText(worded.whole());
            setCells(worded);
            setCaption(worded);
        }
        for (int i = 0; i < getChildren().size(); i++) {
            getChildren().get(i).setVisible(i < used);
        }
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return switch (attribute) {
            case INDEX -> index;
            case SELECTED -> index == table.selectedIndex();
            default -> super.queryAccessibleAttribute(attribute, parameters);
        };
    }

    private void setCells(Worded worded) {
        double left = Fitting.PADDING / 2;
        for (int i = 0; i < worded.cells().size(); i++) {
            double width = table.fitting().widths().get(i);
            if (width > 0) {
                Column.Look look = table.columns().get(i).look();
                whole &= next(left, CELLS / 2 + 1)
                        .show(worded.cells().get(i), look, table.needs().ruler(look), width - Fitting.PADDING);
                left += width;
            }
        }
    }

    private void setCaption(Worded worded) {
        Ruler ruler = table.needs().captions();
        double room = table.room() - Fitting.PADDING;
        double left = 0;
        int line = 0;
        for (int i = 0; i < worded.cells().size(); i++) {
            if (table.fitting().widths().get(i) == 0
                    && !worded.captions().get(i).isEmpty()) {
                Column.Entry piece =
                        worded.cells().get(i).saying(worded.captions().get(i));
                double width = EntryText.width(piece, ruler);
                if (left > 0 && left + width > room) {
                    line++;
                    left = 0;
                }
                whole &= line < table.fitting().captionLines()
                        && next(Fitting.PADDING / 2 + left, CELLS + 3 + line * CAPTION_LINE)
                                .show(piece, null, ruler, room);
                left += width + Fitting.CAPTION_GAP;
            }
        }
    }

    private EntryText next(double left, double middle) {
        if (used == getChildren().size()) {
            getChildren().add(new EntryText());
        }
        EntryText text = (EntryText) getChildren().get(used++);
        text.setLayoutX(left);
        text.setLayoutY(middle);
        return text;
    }
}
