package parlour.ui.history.table;

import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Rectangle;

/** Keeps a table of a million rows from the few gestures that would make it visit them all. */
final class LongTableGuard {
    private static final int MOST = PagedTableViewModel.MOST_SELECTED;

    private LongTableGuard() {}

    static void install(TableView<?> table, Runnable tooMany) {
        guardKeys(table, tooMany);
        guardMouse(table, tooMany);
    }

    private static void guardKeys(TableView<?> table, Runnable tooMany) {
        table.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            int last = table.getItems().size() - 1;
            boolean toAnEnd = key.getCode() == KeyCode.HOME || key.getCode() == KeyCode.END;
            int end = key.getCode() == KeyCode.HOME ? 0 : last;
            if (key.isShortcutDown() && (key.getCode() == KeyCode.A || key.getCode() == KeyCode.SLASH)) {
                limit(table, key, 0, last, tooMany);
            } else if (toAnEnd && key.isShiftDown()) {
                limit(table, key, furthestSelected(table, end), end, tooMany);
            } else if (toAnEnd && key.isShortcutDown() && last >= MOST) {
                // It would move the focus alone, and the next Shift would select all the way back.
                key.consume();
                table.getSelectionModel().clearAndSelect(end);
                table.scrollTo(end);
            } else if (key.isShiftDown()
                    && key.getCode().isNavigationKey()
                    && table.getSelectionModel().getSelectedIndices().size() >= MOST) {
                key.consume();
                tooMany.run();
            }
        });
    }

    private static void guardMouse(TableView<?> table, Runnable tooMany) {
        table.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            // A double click on the edge of a heading, which is a rectangle, would measure every row.
            if (press.getClickCount() == 2
                    && press.getTarget() instanceof Rectangle
                    && table.getItems().size() > MOST) {
                press.consume();
            } else if (press.isShiftDown()) {
                Stream.iterate((Node) press.getTarget(), Objects::nonNull, Node::getParent)
                        .filter(TableRow.class::isInstance)
                        .map(row -> ((TableRow<?>) row).getIndex())
                        .forEach(index -> limit(table, press, furthestSelected(table, index), index, tooMany));
            }
        });
    }

    private static int furthestSelected(TableView<?> table, int from) {
        return table.getSelectionModel().getSelectedIndices().stream()
                .max(Comparator.comparingInt(index -> Math.abs(index - from)))
                .orElse(table.getFocusModel().getFocusedIndex());
    }

    /** Takes the event's place if it would select too many rows, and selects the first of them. */
    private static void limit(TableView<?> table, InputEvent event, int from, int to, Runnable tooMany) {
        if (Math.abs(to - from) >= MOST) {
            event.consume();
            int start = to > from ? Math.max(0, from) : from - MOST + 1;
            table.getSelectionModel().clearSelection();
            table.getSelectionModel().selectRange(start, start + MOST);
            tooMany.run();
        }
    }
}
