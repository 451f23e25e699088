package parlour.ui.history.table;

import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;

/** One cell of a folding table. */
final class EntryCell<T> extends TableCell<Pages.Slot<T>, Column.Entry> {
    @Override
    protected void updateItem(Column.@Nullable Entry entry, boolean empty) {
        super.updateItem(entry, empty);
        Entries.show(this, empty || entry == null ? Column.Entry.of("") : entry);
    }
}
