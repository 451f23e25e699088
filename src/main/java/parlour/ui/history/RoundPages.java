package parlour.ui.history;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.ObservableListBase;
import org.jspecify.annotations.Nullable;
import parlour.history.History;
import parlour.history.PlayedRound;
import parlour.history.RoundQuery;
import parlour.ui.Services;

/**
 * The rounds of one query at one moment, as a list of any length that holds only a few pages. A row's slot is there
 * at once and fills when its page has been read.
 */
public final class RoundPages extends ObservableListBase<RoundPages.Slot> {
    static final int PAGE = 100;
    private static final int PAGES_KEPT = 12;

    private final Services services;
    private final RoundQuery query;
    private final int size;

    /** Least recently used first. */
    private final Map<Integer, List<Slot>> pages = new LinkedHashMap<>(16, 0.75f, true);

    /** The most recently wanted first, so that dragging the scroll bar reads only where it stops. */
    private final Deque<Integer> wanted = new ArrayDeque<>();

    private boolean reading;
    private int lastAsked;

    /** One row's place. */
    public static final class Slot {
        private final ReadOnlyObjectWrapper<PlayedRound> round = new ReadOnlyObjectWrapper<>();

        /** Null until its page arrives. */
        public ReadOnlyObjectProperty<PlayedRound> roundProperty() {
            return round.getReadOnlyProperty();
        }
    }

    RoundPages(Services services, RoundQuery query, int size) {
        this.services = services;
        this.query = query;
        this.size = size;
    }

    /** Reads a page that has no known neighbour, counting in from the nearer end. Call on the reader's thread. */
    static List<PlayedRound> jump(History history, RoundQuery query, int size, int page) {
        if (page == 0) {
            return history.first(query, PAGE);
        }
        int before = page * PAGE - 1;
        Optional<PlayedRound> known =
                before < size / 2 ? history.at(query, before) : history.at(query.reversed(), size - 1 - before);
        return known.map(round -> history.after(query, round, PAGE)).orElse(List.of());
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Slot get(int index) {
        lastAsked = Objects.checkIndex(index, size);
        int page = index / PAGE;
        Slot slot = slots(page).get(index % PAGE);
        if (slot.round.get() == null && !Objects.equals(wanted.peekFirst(), page)) {
            wanted.remove(page);
            wanted.addFirst(page);
            readNext();
        }
        return slot;
    }

    /** Finds the same round among the pages held. A table asks this for its selection, and must not walk the whole list. */
    @Override
    public int indexOf(@Nullable Object other) {
        PlayedRound sought = other instanceof Slot slot ? slot.round.get() : null;
        for (Map.Entry<Integer, List<Slot>> page : pages.entrySet()) {
            for (int i = 0; i < page.getValue().size(); i++) {
                Slot slot = page.getValue().get(i);
                if (slot.equals(other) || (sought != null && sought.equals(slot.round.get()))) {
                    return page.getKey() * PAGE + i;
                }
            }
        }
        return -1;
    }

    @Override
    public boolean contains(@Nullable Object other) {
        return indexOf(other) >= 0;
    }

    /** Two of these are never the same list, and comparing their rows would read them all. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    RoundQuery query() {
        return query;
    }

    /** Roughly where the player is looking. */
    int lastAsked() {
        return lastAsked;
    }

    void fill(int page, List<PlayedRound> rounds) {
        List<Slot> slots = slots(page);
        for (int i = 0; i < Math.min(slots.size(), rounds.size()); i++) {
            slots.get(i).round.set(rounds.get(i));
        }
    }

    private List<Slot> slots(int page) {
        List<Slot> slots = pages.computeIfAbsent(
                page, absent -> Stream.generate(Slot::new).limit(PAGE).toList());
        if (pages.size() > PAGES_KEPT) {
            Integer oldest = pages.keySet().iterator().next();
            pages.remove(oldest);
            wanted.remove(oldest);
        }
        return slots;
    }

    private void readNext() {
        if (reading || wanted.isEmpty()) {
            return;
        }
        reading = true;
        int page = wanted.getFirst();
        services.then(
                services.read(reader(page)),
                rounds -> {
                    wanted.remove(page);
                    fill(page, rounds);
                    reading = false;
                    readNext();
                },
                () -> {
                    wanted.clear();
                    reading = false;
                });
    }

    /** A page beside one that is held is found by key, in either direction. */
    private Function<History, List<PlayedRound>> reader(int page) {
        PlayedRound above = held(page - 1, PAGE - 1);
        PlayedRound below = held(page + 1, 0);
        if (above != null) {
            return history -> history.after(query, above, PAGE);
        }
        if (below != null) {
            return history -> {
                List<PlayedRound> rounds = new ArrayList<>(history.after(query.reversed(), below, PAGE));
                Collections.reverse(rounds);
                return rounds;
            };
        }
        return history -> jump(history, query, size, page);
    }

    private @Nullable PlayedRound held(int page, int row) {
        List<Slot> slots = pages.get(page);
        return slots == null ? null : slots.get(row).round.get();
    }
}
