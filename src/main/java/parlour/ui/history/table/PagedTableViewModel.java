package parlour.ui.history.table;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import parlour.history.History;
import parlour.history.Order;
import parlour.history.RoundFilter;
import parlour.history.Rows;
import parlour.ui.LatestTask;
import parlour.ui.Services;
import parlour.words.Words;

/**
 * One table's order, rows and selection. SQL does the sorting and filtering.
 *
 * @param <T> a row
 * @param <K> what it can be sorted by
 */
public final class PagedTableViewModel<T, K> {
    /** A table keeps objects for each selected row, so a million would not fit in memory. */
    public static final int MOST_SELECTED = 1_000;

    private final Services services;
    private final Source<T, K> source;
    private final Function<T, Object> idOf;
    private final LatestTask query;
    private final LatestTask paging;
    private final BooleanBinding busy;
    private final ReadOnlyObjectWrapper<Order<K>> order;
    private final ReadOnlyObjectWrapper<PagedList<T>> rows = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(State.READING);
    private final ReadOnlyIntegerWrapper count = new ReadOnlyIntegerWrapper();
    private final ReadOnlyObjectWrapper<List<Integer>> selection = new ReadOnlyObjectWrapper<>(List.of());
    private RoundFilter filter = RoundFilter.ALL;
    private Set<Object> selectedIds = Set.of();
    private Consumer<T> onChosen = row -> {};
    private IntSupplier firstInSight = () -> 0;
    private int awaitedRow = -1;
    private int top;
    private boolean stale;

    /** Where the rows come from. */
    public interface Source<T, K> {
        Rows<T> ask(History history, RoundFilter filter, Order<K> order);
    }

    /** How far the present query has come. */
    public enum State {
        /** The rows and the count are still the last query's. */
        READING,
        COUNTING,
        READY,
        STOPPED,
        FAILED
    }

    /** {@code moved} is how far the row at the top of the table has been pushed down. */
    private record Answer<T>(Rows<T> rows, int count, int moved, int page, List<T> read) {}

    public PagedTableViewModel(Services services, Source<T, K> source, Function<T, Object> idOf, Order<K> first) {
        this.services = services;
        this.source = source;
        this.idOf = idOf;
        query = new LatestTask(services.tasks());
        paging = new LatestTask(services.tasks());
        order = new ReadOnlyObjectWrapper<>(first);
        rows.set(noRows());
        busy = state.isEqualTo(State.READING)
                .or(state.isEqualTo(State.COUNTING))
                .or(paging.running());
    }

    public ReadOnlyObjectProperty<Order<K>> orderProperty() {
        return order.getReadOnlyProperty();
    }

    /** Each query brings a new list. */
    public ReadOnlyObjectProperty<PagedList<T>> rowsProperty() {
        return rows.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<State> stateProperty() {
        return state.getReadOnlyProperty();
    }

    public ReadOnlyIntegerProperty countProperty() {
        return count.getReadOnlyProperty();
    }

    public ObservableValue<String> countText() {
        Words words = Words.shared();
        return Bindings.createStringBinding(
                () -> state.get() == State.READY ? words.number(count.get()) : words.name("history.count", state.get()),
                state,
                count);
    }

    /** The places of the selected rows. */
    public ReadOnlyObjectProperty<List<Integer>> selectionProperty() {
        return selection.getReadOnlyProperty();
    }

    /** Whether the player is waiting. Keeping up with new rounds does not count. */
    public BooleanExpression busy() {
        return busy;
    }

    /** The row to scroll to when a new list arrives. */
    public int top() {
        return top;
    }

    public void follow(IntSupplier firstRowInSight) {
        firstInSight = firstRowInSight;
    }

    /** Hears of the row that the player selected last, once it has been read. */
    public void onChosen(Consumer<T> listener) {
        onChosen = listener;
    }

    /** The player has selected these rows, of which {@code last} was the latest. */
    public void select(List<Integer> indices, int last) {
        selectedIds = indices.stream()
                .map(rows.get()::held)
                .filter(Objects::nonNull)
                .map(idOf)
                .collect(Collectors.toSet());
        selection.set(List.copyOf(indices));
        awaitedRow = last;
        chooseIfRead();
    }

    /** Selects the rows with these ids, as far as they are at hand now or in later lists. */
    public void selectIds(Set<Object> ids) {
        selectedIds = ids;
        awaitedRow = -1;
        selection.set(rows.get().find(row -> ids.contains(idOf.apply(row))));
    }

    /** Gives the selected rows, off the FX thread. */
    public Supplier<List<T>> selectedRows() {
        return rows.get().fetch(selection.get());
    }

    public void show(RoundFilter wanted, Order<K> sorted) {
        filter = wanted;
        order.set(sorted);
        stale = false;
        paging.cancel();
        state.set(State.READING);
        query.start(
                services.query(history -> firstPage(source.ask(history, wanted, sorted))), this::open, this::failed);
    }

    public void show(RoundFilter wanted) {
        show(wanted, order.get());
    }

    public void sortBy(Order<K> sorted) {
        if (!sorted.equals(order.get())) {
            show(filter, sorted);
        }
    }

    public void stop() {
        if (busy.get()) {
            query.cancel();
            giveUp(State.STOPPED);
        }
    }

    /** Reads again if anything was stored, once the last read is done. Someone reading further down keeps their row.
     * It waits while several rows are selected, since a new list might not have them all at hand. */
    public void keepUp(boolean changed) {
        stale |= changed;
        if (state.get() == State.FAILED) {
            show(filter);
        } else if (stale
                && !busy.get()
                && state.get() == State.READY
                && !query.running().get()
                && selection.get().size() < 2) {
            stale = false;
            RoundFilter wanted = filter;
            Order<K> sorted = order.get();
            int index = firstInSight.getAsInt();
            T anchor = index == 0 ? null : rows.get().held(index);
            query.start(
                    services.query(history -> around(source.ask(history, wanted, sorted), anchor, index)),
                    answer -> {
                        int now = firstInSight.getAsInt();
                        present(answer, now == 0 ? 0 : Math.max(0, now + answer.moved()));
                    },
                    this::failed);
        }
    }

    private static <T> Answer<T> firstPage(Rows<T> asked) {
        List<T> first = asked.first(PagedList.PAGE);
        return new Answer<>(asked, first.size(), 0, 0, first);
    }

    private static <T> Answer<T> around(Rows<T> asked, @Nullable T anchor, int index) {
        if (anchor == null) {
            return new Answer<>(asked, asked.count(), 0, 0, asked.first(PagedList.PAGE));
        }
        int position = asked.positionOf(anchor);
        return new Answer<>(
                asked,
                asked.count(),
                position - index,
                position / PagedList.PAGE,
                PageReads.around(asked, anchor, position));
    }

    private void open(Answer<T> answer) {
        present(answer, 0);
        if (answer.count() < PagedList.PAGE) {
            state.set(State.READY);
            return;
        }
        state.set(State.COUNTING);
        query.start(
                services.query(history -> answer.rows().count()),
                all -> {
                    rows.get().grow(all);
                    count.set(all);
                    state.set(State.READY);
                },
                this::failed);
    }

    private void present(Answer<T> answer, int firstRow) {
        paging.cancel();
        PagedList<T> list = new PagedList<>(services, paging, Optional.of(answer.rows()), answer.count());
        list.fill(answer.page(), answer.read());
        list.subscribe(this::chooseIfRead);
        top = firstRow;
        count.set(answer.count());
        replaceRows(list);
    }

    private void replaceRows(PagedList<T> list) {
        selection.set(List.of());
        rows.set(list);
        selectIds(selectedIds);
    }

    private void chooseIfRead() {
        T row = rows.get().held(awaitedRow);
        if (row != null) {
            awaitedRow = -1;
            selectedIds = Stream.concat(selectedIds.stream(), Stream.of(idOf.apply(row)))
                    .collect(Collectors.toSet());
            onChosen.accept(row);
        }
    }

    private void failed(Throwable failure) {
        services.notices().trouble(failure);
        giveUp(State.FAILED);
    }

    /** Rows that answer an earlier query must not pass for this one's. */
    private void giveUp(State why) {
        paging.cancel();
        if (state.get() != State.COUNTING) {
            top = 0;
            replaceRows(noRows());
        }
        state.set(why);
    }

    private PagedList<T> noRows() {
        return new PagedList<>(services, paging, Optional.empty(), 0);
    }
}
