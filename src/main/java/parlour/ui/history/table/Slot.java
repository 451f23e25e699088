package parlour.ui.history.table;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** One row's place in a table. */
public final class Slot<T> {
    private final ReadOnlyObjectWrapper<T> row = new ReadOnlyObjectWrapper<>();

    /** Null until the row has been read. */
    public ReadOnlyObjectProperty<T> rowProperty() {
        return row.getReadOnlyProperty();
    }

    @Nullable
    T row() {
        return row.get();
    }

    void fill(T read) {
        row.set(read);
    }
}
