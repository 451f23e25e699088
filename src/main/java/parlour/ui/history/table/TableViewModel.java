package parlour.ui.history.table;

import java.util.List;
import java.util.function.IntSupplier;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import parlour.history.History;
import parlour.history.Order;
import parlour.history.RoundFilter;
import parlour.history.Rows;
import parlour.ui.Services;

/**
 * One table's order and rows.
 *
 * @param <T> a row
 * @param <K> what it can be sorted by
 */
public final class TableViewModel<T, K> implements Sortable<T, K> {
    private final Source<T, K> source;
    private final Order<K> usual;
    private final Inquiry asking;
    private final Inquiry paging;
    private final BooleanBinding busy;
    private final ReadOnlyObjectWrapper<Order<K>> order;
    private final ReadOnlyObjectWrapper<Pages<T>> rows;
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(State.READING);
    private final ReadOnlyIntegerWrapper count = new ReadOnlyIntegerWrapper();
    private RoundFilter filter = RoundFilter.ALL;
    private IntSupplier top = () -> 0;
    private int place;
    private boolean stale;

    /** Where the rows come from. */
    public interface Source<T, K> {
        Rows<T> ask(History history, RoundFilter filter, Order<K> order);
    }

    /** How far the present question has been answered. */
    public enum State {
        /** The rows and the count are still the last question's. */
        READING,
        COUNTING,
        READY,
        STOPPED,
        FAILED
    }

    private record Answer<T>(Rows<T> rows, int count, int moved, int page, List<T> read) {}

    public TableViewModel(Services services, Source<T, K> source, Order<K> usual) {
        this.source = source;
        this.usual = usual;
        asking = new Inquiry(services, () -> giveUp(State.FAILED));
        paging = new Inquiry(services, () -> stale = true);
        order = new ReadOnlyObjectWrapper<>(usual);
        rows = new ReadOnlyObjectWrapper<>(new Pages<>(paging, null, 0));
        busy = state.isEqualTo(State.READING)
                .or(state.isEqualTo(State.COUNTING))
                .or(paging.busyProperty());
    }

    @Override
    public ReadOnlyObjectProperty<Order<K>> orderProperty() {
        return order.getReadOnlyProperty();
    }

    public BooleanBinding sortedUnusually() {
        return order.isNotEqualTo(usual);
    }

    @Override
    public ReadOnlyObjectProperty<Pages<T>> rowsProperty() {
        return rows.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<State> stateProperty() {
        return state.getReadOnlyProperty();
    }

    public ReadOnlyIntegerProperty countProperty() {
        return count.getReadOnlyProperty();
    }

    /** Whether the player is waiting. Keeping up with new rounds does not count. */
    public BooleanExpression busy() {
        return busy;
    }

    @Override
    public void follow(IntSupplier firstInSight) {
        top = firstInSight;
    }

    @Override
    public int place() {
        return place;
    }

    public void show(RoundFilter wanted, Order<K> sorted) {
        filter = wanted;
        order.set(sorted);
        stale = false;
        paging.cancel();
        state.set(State.READING);
        asking.ask(history -> opening(source.ask(history, wanted, sorted)), this::open);
    }

    public void show(RoundFilter wanted) {
        show(wanted, order.get());
    }

    @Override
    public void sortBy(K key) {
        show(filter, order.get().then(key));
    }

    public Order<K> usual() {
        return usual;
    }

    public void stop() {
        if (busy.get()) {
            asking.cancel();
            giveUp(State.STOPPED);
        }
    }

    /** Reads again if anything was stored, once the last read is done. Someone reading further down keeps their row. */
    public void keepUp(boolean changed) {
        stale |= changed;
        if (state.get() == State.FAILED) {
            show(filter);
        } else if (stale && state.get() == State.READY && !asking.busy() && !paging.busy()) {
            stale = false;
            RoundFilter wanted = filter;
            Order<K> sorted = order.get();
            int index = top.getAsInt();
            T anchor = index == 0 ? null : rows.get().held(index);
            asking.ask(history -> again(source.ask(history, wanted, sorted), anchor, index), answer -> {
                int now = top.getAsInt();
                present(answer, now == 0 ? 0 : Math.max(0, now + answer.moved()));
            });
        }
    }

    private static <T> Answer<T> opening(Rows<T> asked) {
        List<T> first = asked.first(Pages.PAGE);
        return new Answer<>(asked, first.size(), 0, 0, first);
    }

    private static <T> Answer<T> again(Rows<T> asked, @Nullable T anchor, int index) {
        if (anchor == null) {
            return new Answer<>(asked, asked.count(), 0, 0, asked.first(Pages.PAGE));
        }
        int position = asked.positionOf(anchor);
        return new Answer<>(
                asked,
                asked.count(),
                position - index,
                position / Pages.PAGE,
                PageReads.around(asked, anchor, position));
    }

    private void open(Answer<T> answer) {
        present(answer, 0);
        if (answer.count() < Pages.PAGE) {
            state.set(State.READY);
            return;
        }
        state.set(State.COUNTING);
        asking.ask(history -> answer.rows().count(), all -> {
            rows.get().grow(all);
            count.set(all);
            state.set(State.READY);
        });
    }

    private void present(Answer<T> answer, int first) {
        paging.cancel();
        Pages<T> pages = new Pages<>(paging, answer.rows(), answer.count());
        pages.fill(answer.page(), answer.read());
        place = first;
        count.set(answer.count());
        rows.set(pages);
    }

    /** Rows that answer an earlier question must not pass for this one's. */
    private void giveUp(State why) {
        paging.cancel();
        if (state.get() != State.COUNTING) {
            place = 0;
            rows.set(new Pages<>(paging, null, 0));
        }
        state.set(why);
    }
}
