package parlour.ui.history;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import parlour.history.History;
import parlour.history.PlayedRound;
import parlour.history.RoundFilter;
import parlour.history.RoundQuery;
import parlour.history.SortKey;
import parlour.ui.Services;
import parlour.words.Words;

/** Which rounds the table shows, in what order, kept up to date with whatever any process stores. */
public final class HistoryViewModel {
    /** The game filter that lets every game through. */
    public static final String EVERY_GAME = "";

    private final Services services;
    private final Words words = Words.shared();
    private final ObjectProperty<String> game = new SimpleObjectProperty<>(EVERY_GAME);
    private final ReadOnlyStringWrapper match = new ReadOnlyStringWrapper("");
    private final ReadOnlyObjectWrapper<RoundPages> rows = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper count = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper whenEmpty = new ReadOnlyStringWrapper("");
    private RoundQuery query = RoundQuery.newestFirst(RoundFilter.ALL);
    private @Nullable Snapshot shown;
    private int addedAbove;
    private boolean reading;

    /** One query's answer at one moment, with the pages that will be looked at first. */
    private record Snapshot(
            RoundQuery asked,
            long version,
            RoundQuery frozen,
            int size,
            int addedAbove,
            Map<Integer, List<PlayedRound>> pages) {}

    public HistoryViewModel(Services services) {
        this.services = services;
        rows.set(new RoundPages(services, query, 0));
        game.addListener((source, before, now) -> {
            match.set("");
            ask(query.with(RoundFilter.ALL.ofGame(now.isEmpty() ? null : now)));
        });
    }

    public ObjectProperty<String> gameProperty() {
        return game;
    }

    /** The id of the one match on show, or an empty string. */
    public ReadOnlyStringProperty matchProperty() {
        return match.getReadOnlyProperty();
    }

    /** Replaced whenever the query or the stored rounds change. */
    public ReadOnlyObjectProperty<RoundPages> rowsProperty() {
        return rows.getReadOnlyProperty();
    }

    /** How far the latest rows moved the earlier ones down; -1 if they answer a new query. */
    public int addedAbove() {
        return addedAbove;
    }

    public ReadOnlyStringProperty countProperty() {
        return count.getReadOnlyProperty();
    }

    /** What an empty table says. */
    public ReadOnlyStringProperty whenEmptyProperty() {
        return whenEmpty.getReadOnlyProperty();
    }

    public void showMatch(String gameId, String matchId) {
        game.set(gameId);
        match.set(matchId);
        ask(query.with(query.filter().ofMatch(matchId)));
    }

    /** Leaves one match for all the rounds there are. */
    public void showEverything() {
        game.set(EVERY_GAME);
    }

    public void sortBy(SortKey key, boolean ascending) {
        ask(new RoundQuery(query.filter(), key, ascending));
    }

    /** Brings the rows up to date if anything has changed. One read runs at a time, and the latest query wins. */
    public void refresh() {
        if (reading) {
            return;
        }
        reading = true;
        RoundQuery asked = query;
        Snapshot before = shown != null && shown.asked().equals(asked) ? shown : null;
        int looking = rows.get().lastAsked();
        services.then(
                services.read(history -> read(history, asked, before, looking)),
                snapshot -> {
                    reading = false;
                    if (asked.equals(query)) {
                        snapshot.ifPresent(this::show);
                    } else {
                        refresh();
                    }
                },
                () -> {
                    reading = false;
                    whenEmpty.set(words.say("history.unreadable"));
                });
    }

    private void ask(RoundQuery next) {
        if (!next.equals(query)) {
            query = next;
            refresh();
        }
    }

    private static Optional<Snapshot> read(History history, RoundQuery asked, @Nullable Snapshot before, int looking) {
        long version = history.version();
        if (before != null && before.version() == version) {
            return Optional.empty();
        }
        RoundQuery frozen = asked.with(asked.filter().upTo(history.newestId()));
        int size = history.count(frozen.filter());
        int added = -1;
        int page = 0;
        if (before != null) {
            boolean newestOnTop = asked.key() == SortKey.WHEN && !asked.ascending();
            added = newestOnTop ? Math.max(0, size - before.size()) : 0;
            page = looking < RoundPages.PAGE ? 0 : Math.min(size - 1, looking + added) / RoundPages.PAGE;
        }
        return Optional.of(new Snapshot(
                asked, version, frozen, size, added, Map.of(page, RoundPages.jump(history, frozen, size, page))));
    }

    private void show(Snapshot snapshot) {
        shown = snapshot;
        addedAbove = snapshot.addedAbove();
        RoundPages pages = new RoundPages(services, snapshot.frozen(), snapshot.size());
        snapshot.pages().forEach(pages::fill);
        count.set(words.say("history.count", snapshot.size()));
        whenEmpty.set(words.say(
                !match.get().isEmpty()
                        ? "history.empty.match"
                        : game.get().isEmpty() ? "history.empty" : "history.empty.game"));
        rows.set(pages);
    }
}
