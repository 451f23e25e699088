package parlour.ui.history.table;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.history.Rows;

/**
 * The rows of one query at one moment, however many, of which only a few pages are held. A row's slot is there at
 * once and fills when its page has been read.
 */
public final class Pages<T> implements Slots<T> {
    static final int PAGE = 100;
    private static final int PAGES_KEPT = 12;
    private static final int PAGES_WANTED = 3;

    private final Inquiry inquiry;
    private final @Nullable Rows<T> rows;

    /** Least recently used first. */
    private final Map<Integer, List<Slot<T>>> pages = new LinkedHashMap<>(16, 0.75f, true);

    /** The most recently wanted first, so that dragging the scroll bar reads only where it stops. */
    private final Deque<Integer> wanted = new ArrayDeque<>();

    private Runnable onGrown = () -> {};
    private int size;
    private int reading;

    /** With null for rows, it stays empty. */
    Pages(Inquiry inquiry, @Nullable Rows<T> rows, int size) {
        this.inquiry = inquiry;
        this.rows = rows;
        this.size = size;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Slot<T> get(int index) {
        int page = Objects.checkIndex(index, size) / PAGE;
        Slot<T> slot = slots(page).get(index % PAGE);
        if (slot.row() == null && !(inquiry.busy() && Objects.equals(wanted.peekFirst(), page))) {
            want(page);
        }
        return slot;
    }

    @Override
    public int find(Predicate<T> sought) {
        for (Map.Entry<Integer, List<Slot<T>>> page : pages.entrySet()) {
            for (int i = 0; i < PAGE; i++) {
                T row = page.getValue().get(i).row();
                if (row != null && sought.test(row)) {
                    return page.getKey() * PAGE + i;
                }
            }
        }
        return -1;
    }

    @Override
    public @Nullable T held(int index) {
        List<Slot<T>> slots = index < 0 ? null : pages.get(index / PAGE);
        return slots == null ? null : slots.get(index % PAGE).row();
    }

    /** Takes rows from the start of a page onwards. */
    void fill(int page, List<T> read) {
        for (int i = 0; i < read.size(); i++) {
            slots(page + i / PAGE).get(i % PAGE).fill(read.get(i));
        }
    }

    /** The count comes after the first page, because it may take longer. */
    void grow(int count) {
        if (count > size) {
            size = count;
            onGrown.run();
        }
    }

    @Override
    public void whenGrown(Runnable action) {
        onGrown = action;
    }

    private List<Slot<T>> slots(int page) {
        List<Slot<T>> slots = pages.computeIfAbsent(
                page, absent -> Stream.generate(Slot<T>::new).limit(PAGE).toList());
        if (pages.size() > PAGES_KEPT) {
            pages.remove(pages.keySet().iterator().next());
        }
        return slots;
    }

    private void want(int page) {
        wanted.remove(page);
        wanted.addFirst(page);
        if (wanted.size() > PAGES_WANTED) {
            wanted.removeLast();
        }
        // A read far from where the player now is would only keep them waiting.
        if (!inquiry.busy() || Math.abs(reading - page) > 1) {
            readNext();
        }
    }

    private void readNext() {
        Rows<T> source = rows;
        if (source == null || wanted.isEmpty()) {
            return;
        }
        int page = wanted.getFirst();
        T above = held(page * PAGE - 1);
        T below = held((page + 1) * PAGE);
        int count = size;
        reading = page;
        inquiry.ask(history -> PageReads.page(source, page, count, above, below), read -> {
            wanted.remove(page);
            fill(page, read);
            readNext();
        });
    }
}
