package parlour.ui.history.table;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.collections.ObservableListBase;
import org.jspecify.annotations.Nullable;
import parlour.history.Rows;
import parlour.ui.LatestTask;
import parlour.ui.Services;

/**
 * The rows of one query, however many, of which only a few pages are held. A row is null until its page has been
 * read, and the list then reports it as updated.
 */
public final class PagedList<T> extends ObservableListBase<@Nullable T> {
    static final int PAGE = 100;
    private static final int PAGES_KEPT = 12;
    private static final int PAGES_WANTED = 3;

    private final Services services;
    private final LatestTask reader;
    private final Optional<Rows<T>> rows;

    /** The least recently used first. */
    private final Map<Integer, List<T>> pages = new LinkedHashMap<>(16, 0.75f, true);

    /** The most recently wanted first, so that dragging the scroll bar reads only where it stops. */
    private final Deque<Integer> wanted = new ArrayDeque<>();

    private int size;
    private int reading;

    PagedList(Services services, LatestTask reader, Optional<Rows<T>> rows, int size) {
        this.services = services;
        this.reader = reader;
        this.rows = rows;
        this.size = size;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public @Nullable T get(int index) {
        int page = Objects.checkIndex(index, size) / PAGE;
        if (!pages.containsKey(page)) {
            want(page);
        }
        return held(index);
    }

    /** The row if it is at hand, without sending for it. */
    public @Nullable T held(int index) {
        List<T> page = index < 0 ? List.of() : pages.getOrDefault(index / PAGE, List.of());
        return index >= 0 && index % PAGE < page.size() ? page.get(index % PAGE) : null;
    }

    /** The places of the rows at hand that pass the test, in order. */
    List<Integer> find(Predicate<T> sought) {
        return pages.entrySet().stream()
                .flatMap(page -> IntStream.range(0, page.getValue().size())
                        .filter(i -> sought.test(page.getValue().get(i)))
                        .mapToObj(i -> page.getKey() * PAGE + i))
                .sorted()
                .toList();
    }

    /** Gives these rows, off the FX thread. Those at hand are as the player sees them. */
    Supplier<List<T>> fetch(List<Integer> indices) {
        Map<Integer, List<T>> known = new HashMap<>(pages);
        int count = size;
        return () -> {
            List<T> found = new ArrayList<>();
            for (int index : indices) {
                List<T> page = known.get(index / PAGE);
                if (page == null) {
                    page = PageReads.page(rows.orElseThrow(), index / PAGE, count, known);
                    known.put(index / PAGE, page);
                }
                page.stream().skip(index % PAGE).findFirst().ifPresent(found::add);
            }
            return found;
        };
    }

    /** Takes rows from the start of a page onwards. */
    void fill(int firstPage, List<T> read) {
        beginChange();
        for (int from = 0; from == 0 || from < read.size(); from += PAGE) {
            pages.put(firstPage + from / PAGE, read.subList(from, Math.min(read.size(), from + PAGE)));
        }
        IntStream.range(firstPage * PAGE, Math.min(size, firstPage * PAGE + read.size()))
                .forEach(this::nextUpdate);
        while (pages.size() > PAGES_KEPT) {
            pages.remove(pages.keySet().iterator().next());
        }
        endChange();
    }

    /** The count comes after the first page, because it may take longer. */
    void grow(int count) {
        if (count > size) {
            beginChange();
            nextAdd(size, count);
            size = count;
            endChange();
        }
    }

    // A table calls these, and as inherited each would read every page.

    @Override
    public int indexOf(@Nullable Object row) {
        return find(each -> each.equals(row)).stream().findFirst().orElse(-1);
    }

    @Override
    public boolean contains(@Nullable Object row) {
        return indexOf(row) >= 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    private void want(int page) {
        wanted.remove(page);
        wanted.addFirst(page);
        if (wanted.size() > PAGES_WANTED) {
            wanted.removeLast();
        }
        // A read far from where the player now is would only keep them waiting.
        if (!reader.running().get() || Math.abs(reading - page) > 1) {
            readNext();
        }
    }

    private void readNext() {
        if (rows.isPresent() && !wanted.isEmpty()) {
            int page = wanted.getFirst();
            int count = size;
            Map<Integer, List<T>> known = Map.copyOf(pages);
            reading = page;
            reader.start(services.query(history -> PageReads.page(rows.get(), page, count, known)), read -> {
                wanted.remove(page);
                fill(page, read);
                if (!reader.running().get()) {
                    readNext();
                }
            });
        }
    }
}
