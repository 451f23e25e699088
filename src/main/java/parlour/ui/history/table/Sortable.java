package parlour.ui.history.table;

import java.util.function.IntSupplier;
import javafx.beans.value.ObservableValue;
import parlour.history.Order;

/**
 * What a {@link FoldingTable} shows.
 *
 * @param <T> a row
 * @param <K> what it can be sorted by
 */
public interface Sortable<T, K> {
    /** Replaced whenever the order or the rows change. */
    ObservableValue<? extends Slots<T>> rowsProperty();

    ObservableValue<Order<K>> orderProperty();

    void sortBy(K key);

    /** Tells how to find the first row in sight. */
    void follow(IntSupplier firstInSight);

    /** The row that belongs at the top when the latest rows are shown. */
    int place();
}
