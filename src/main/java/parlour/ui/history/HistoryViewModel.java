package parlour.ui.history;

import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import parlour.core.Catalogue;
import parlour.core.Player;
import parlour.history.History;
import parlour.history.MatchKey;
import parlour.history.Order;
import parlour.history.PlayedMatch;
import parlour.history.PlayedRound;
import parlour.history.RoundFilter;
import parlour.history.RoundKey;
import parlour.history.RoundQuery;
import parlour.history.SortKey;
import parlour.ui.LatestTask;
import parlour.ui.Navigator;
import parlour.ui.Services;
import parlour.ui.history.filter.FilterViewModel;
import parlour.ui.history.statistics.StatisticsViewModel;
import parlour.ui.history.table.PagedTableViewModel;
import parlour.ui.history.wording.HistoryWords;
import parlour.ui.history.wording.RoundColumns;

/** Matches as master and rounds as detail under one filter, kept up to date with whatever any process stores. */
public final class HistoryViewModel {
    /** SQLite tells of a change only when asked. */
    private static final int MILLIS_BETWEEN_LOOKS = 300;

    private static final Order<MatchKey> NEWEST_MATCH_FIRST = Order.descending(MatchKey.WHEN);

    private final Services services;
    private final HistoryWords words;
    private final FilterViewModel filters;
    private final PagedTableViewModel<PlayedMatch, MatchKey> matches;
    private final PagedTableViewModel<PlayedRound, RoundKey> rounds;
    private final StatisticsViewModel statistics;
    private final HistoryStatusViewModel status;
    private final HistoryActionsViewModel actions;
    private final LatestTask looking;
    private final LatestTask finding;
    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.MATCHES);
    private final ObjectProperty<RoundFilter> detail = new SimpleObjectProperty<>(RoundFilter.ALL);
    private final ReadOnlyObjectWrapper<Optional<PlayedMatch>> selected = new ReadOnlyObjectWrapper<>(Optional.empty());
    // Held here because its sources hold a binding only weakly.
    private final ObservableValue<RoundColumns> roundColumns;
    private final BooleanBinding changed;
    private final BooleanBinding busy;
    private Subscription nextLook = Subscription.EMPTY;
    private @Nullable Long version;

    /** The parts of the screen. */
    public enum Tab {
        MATCHES,
        STATISTICS,
        NIGHTS
    }

    private record News(long version, Optional<List<Player>> players) {}

    public HistoryViewModel(Services services, Navigator navigator, Catalogue games, Clock clock) {
        this.services = services;
        words = new HistoryWords(games, clock, services.preferences().wordings());
        filters = new FilterViewModel(clock);
        matches = new PagedTableViewModel<>(services, History::matches, PlayedMatch::id, NEWEST_MATCH_FIRST);
        rounds = new PagedTableViewModel<>(
                services,
                (history, filter, order) -> history.rounds(new RoundQuery(filter, order)),
                PlayedRound::id,
                usualOrder(RoundFilter.ALL));
        statistics = new StatisticsViewModel(services, words, filters);
        looking = new LatestTask(services.tasks());
        finding = new LatestTask(services.tasks());
        changed = filters.active()
                .or(matches.orderProperty().isNotEqualTo(NEWEST_MATCH_FIRST))
                .or(Bindings.createBooleanBinding(
                        () -> !rounds.orderProperty().get().equals(usualOrder(detail.get())),
                        rounds.orderProperty(),
                        detail));
        roundColumns = Bindings.createObjectBinding(this::findRoundColumns, detail, selected);
        busy = matches.busy().or(rounds.busy()).or(statistics.busy());
        status = new HistoryStatusViewModel(services, busy, this::stop);
        actions = new HistoryActionsViewModel(services, navigator, this);
        tab.subscribe(now -> statistics.setInSight(now == Tab.STATISTICS));
        matches.onChosen(this::select);
        refresh();
        filters.filterProperty().subscribe(filter -> {
            matches.show(filter);
            showEveryMatch();
        });
    }

    public HistoryWords words() {
        return words;
    }

    public FilterViewModel filters() {
        return filters;
    }

    public PagedTableViewModel<PlayedMatch, MatchKey> matches() {
        return matches;
    }

    public PagedTableViewModel<PlayedRound, RoundKey> rounds() {
        return rounds;
    }

    public StatisticsViewModel statistics() {
        return statistics;
    }

    public HistoryStatusViewModel status() {
        return status;
    }

    public HistoryActionsViewModel actions() {
        return actions;
    }

    public ObjectProperty<Tab> tabProperty() {
        return tab;
    }

    public ObservableValue<RoundColumns> roundColumns() {
        return roundColumns;
    }

    private RoundColumns findRoundColumns() {
        return words.roundColumns(
                detail.get(),
                selected.get()
                        .filter(match -> match.id().equals(detail.get().matchId()))
                        .map(PlayedMatch::rules));
    }

    /** Empty while the rounds are those of every match. */
    public ReadOnlyObjectProperty<Optional<PlayedMatch>> selectedProperty() {
        return selected.getReadOnlyProperty();
    }

    /** Whether {@link #reset} has anything to do. */
    public BooleanExpression changed() {
        return changed;
    }

    public BooleanExpression busy() {
        return busy;
    }

    /** What a table says while it has no rows. */
    public ObservableValue<String> whenEmpty(PagedTableViewModel<?, ?> table) {
        return Bindings.createStringBinding(
                () -> {
                    if (table.stateProperty().get() != PagedTableViewModel.State.READY) {
                        return words.shared()
                                .name("history.state", table.stateProperty().get());
                    }
                    String unfiltered = table.equals(matches)
                            ? "history.empty"
                            : detail.get().matchId() == null ? "history.empty.rounds" : "history.empty.match";
                    return words.shared().say(filters.active().get() ? "history.empty.filter" : unfiltered);
                },
                table.stateProperty());
    }

    /** The rounds on show, as an export takes them. */
    public RoundQuery query() {
        return new RoundQuery(detail.get(), rounds.orderProperty().get());
    }

    /** Goes to a match from elsewhere, so no filter or sort may hide it. */
    public void showMatch(String game, String matchId) {
        reset();
        tab.set(Tab.MATCHES);
        selected.set(Optional.empty());
        matches.selectIds(Set.of(matchId));
        narrow(RoundFilter.ALL.ofGame(game).ofMatch(matchId));
        findSelected();
    }

    public void showEveryMatch() {
        finding.cancel();
        selected.set(Optional.empty());
        matches.selectIds(Set.of());
        narrow(filters.filterProperty().get());
    }

    /** Every filter off, and both tables in their usual order. */
    public void reset() {
        filters.reset();
        matches.show(RoundFilter.ALL, NEWEST_MATCH_FIRST);
        rounds.show(detail.get(), usualOrder(detail.get()));
    }

    public Tab nextTab() {
        return switch (tab.get()) {
            case MATCHES -> Tab.STATISTICS;
            case STATISTICS -> Tab.NIGHTS;
            case NIGHTS -> Tab.MATCHES;
        };
    }

    public void turnTab() {
        tab.set(nextTab());
    }

    public void stop() {
        matches.stop();
        rounds.stop();
        statistics.stop();
    }

    public void retry() {
        matches.show(filters.filterProperty().get());
        rounds.show(detail.get());
        statistics.read();
    }

    /** Keeps up with the history for as long as the screen is showing. */
    public void watch(boolean showing) {
        nextLook.unsubscribe();
        if (showing) {
            refresh();
            nextLook = services.scheduler().after(MILLIS_BETWEEN_LOOKS, () -> watch(true));
        }
    }

    /** Asks whether anything has been stored. */
    public void refresh() {
        filters.update();
        if (!looking.running().get()) {
            Long known = version;
            looking.start(
                    services.query(history -> {
                        long now = history.version();
                        return new News(
                                now, Objects.equals(known, now) ? Optional.empty() : Optional.of(history.players()));
                    }),
                    this::hear);
        }
    }

    void select(PlayedMatch match) {
        finding.cancel();
        selected.set(Optional.of(match));
        narrow(filters.filterProperty().get().ofGame(match.game()).ofMatch(match.id()));
    }

    private void hear(News news) {
        // The first answer counts as a change too, since the tables may have been read before it.
        boolean stored = news.players().isPresent();
        version = news.version();
        news.players().ifPresent(filters::offer);
        if (stored) {
            findSelected();
        }
        matches.keepUp(stored);
        rounds.keepUp(stored);
        statistics.keepUp(stored);
    }

    /** A match that has only just ended may not be stored yet, and one that was there may have been deleted. */
    private void findSelected() {
        String id = detail.get().matchId();
        if (id != null) {
            finding.start(services.query(history -> history.match(id)), found -> {
                if (found.isPresent()) {
                    selected.set(found);
                } else if (selected.get().isPresent()) {
                    showEveryMatch();
                }
            });
        }
    }

    /** The player's own sort stays, unless its column is going away. */
    private void narrow(RoundFilter next) {
        Order<RoundKey> order = rounds.orderProperty().get();
        RoundKey key = order.key();
        boolean dropped = order.equals(usualOrder(detail.get()))
                || (key instanceof RoundKey.OfDetail
                        && !Objects.equals(next.game(), detail.get().game()))
                || (key == SortKey.GAME && next.game() != null)
                || (key == SortKey.PLAYERS && next.matchId() != null);
        detail.set(next);
        rounds.selectIds(Set.of());
        rounds.show(next, dropped ? usualOrder(next) : order);
    }

    /** One match reads from its first round, and many from the latest. */
    private static Order<RoundKey> usualOrder(RoundFilter filter) {
        return filter.matchId() == null ? Order.descending(SortKey.WHEN) : new Order<>(SortKey.ROUND, true);
    }
}
