package parlour.ui.history.table;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.history.Order;

/** Rows that are few enough to be held and sorted in memory. */
public final class ShortList<T, K> implements Sortable<T, K> {
    private final Function<K, Comparator<T>> comparators;
    private final ObjectProperty<Order<K>> order;
    private final ObjectProperty<Slots<T>> rows = new SimpleObjectProperty<>(new Held<>(List.of()));
    private List<T> all = List.of();
    private IntSupplier top = () -> 0;
    private int place;

    public ShortList(Order<K> first, Function<K, Comparator<T>> comparators) {
        this.comparators = comparators;
        order = new SimpleObjectProperty<>(first);
    }

    /** Rows that tie stay in the order given, and the player keeps their place. */
    public void show(List<T> next) {
        all = next;
        present(top.getAsInt());
    }

    @Override
    public ObservableValue<Slots<T>> rowsProperty() {
        return rows;
    }

    @Override
    public ObservableValue<Order<K>> orderProperty() {
        return order;
    }

    @Override
    public void sortBy(K key) {
        order.set(order.get().then(key));
        present(0);
    }

    @Override
    public void follow(IntSupplier firstInSight) {
        top = firstInSight;
    }

    @Override
    public int place() {
        return place;
    }

    private void present(int first) {
        Comparator<T> ascending = comparators.apply(order.get().key());
        place = first < all.size() ? first : 0;
        rows.set(new Held<>(all.stream()
                .sorted(order.get().ascending() ? ascending : ascending.reversed())
                .toList()));
    }

    /** No record, because equal rows under a new order must still count as a change. */
    private static final class Held<T> implements Slots<T> {
        private final List<T> rows;

        Held(List<T> rows) {
            this.rows = rows;
        }

        @Override
        public int size() {
            return rows.size();
        }

        @Override
        public Slot<T> get(int index) {
            Slot<T> slot = new Slot<>();
            slot.fill(rows.get(index));
            return slot;
        }

        @Override
        public @Nullable T held(int index) {
            return index < rows.size() ? rows.get(index) : null;
        }

        @Override
        public int find(Predicate<T> sought) {
            return IntStream.range(0, rows.size())
                    .filter(i -> sought.test(rows.get(i)))
                    .findFirst()
                    .orElse(-1);
        }
    }
}
