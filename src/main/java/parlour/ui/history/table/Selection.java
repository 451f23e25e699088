package parlour.ui.history.table;

import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A table's selected row, which is known by its identity and so outlives a sort or the arrival of new rows. */
final class Selection<T> {
    private final ObservableValue<? extends Slots<T>> rows;
    private final Function<T, Object> identity;
    private final ReadOnlyIntegerWrapper index = new ReadOnlyIntegerWrapper(-1);
    private final ReadOnlyObjectWrapper<T> chosen = new ReadOnlyObjectWrapper<>();
    private final ObjectProperty<Slot<T>> slot = new SimpleObjectProperty<>();
    private final ObservableValue<T> row = slot.flatMap(Slot::rowProperty);

    private @Nullable Object marked;
    private boolean marking;

    Selection(ObservableValue<? extends Slots<T>> rows, Function<T, Object> identity) {
        this.rows = rows;
        this.identity = identity;
        // The player may move to a row before its page has been read.
        row.addListener((source, before, now) -> {
            if (!marking && now != null) {
                marked = identity.apply(now);
                chosen.set(now);
            }
        });
    }

    /** -1 for none. */
    ReadOnlyIntegerProperty indexProperty() {
        return index.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<T> chosenProperty() {
        return chosen.getReadOnlyProperty();
    }

    Optional<T> row() {
        return Optional.ofNullable(row.getValue());
    }

    void choose(int at) {
        index.set(at);
        slot.set(at < 0 ? null : rows.getValue().get(at));
    }

    void mark(@Nullable Object wanted) {
        marked = wanted;
        int at = rows.getValue().find(held -> identity.apply(held).equals(wanted));
        marking = true;
        choose(at);
        marking = false;
        if (at < 0) {
            chosen.set(null);
        }
    }

    void findAgain() {
        mark(marked);
    }
}
