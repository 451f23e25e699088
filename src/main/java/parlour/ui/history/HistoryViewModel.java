package parlour.ui.history;

import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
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
import parlour.ui.Services;
import parlour.ui.history.filter.FilterViewModel;
import parlour.ui.history.statistics.StatisticsViewModel;
import parlour.ui.history.table.Inquiry;
import parlour.ui.history.table.TableViewModel;
import parlour.ui.history.wording.HistoryWords;

/** Matches as master and rounds as detail under one filter, kept up to date with whatever any process stores. */
public final class HistoryViewModel {
    private final FilterViewModel filters;
    private final TableViewModel<PlayedMatch, MatchKey> matches;
    private final TableViewModel<PlayedRound, RoundKey> rounds;
    private final StatisticsViewModel statistics;
    private final Inquiry watching;
    private final Inquiry finding;
    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.MATCHES);
    private final ReadOnlyObjectWrapper<RoundFilter> detail = new ReadOnlyObjectWrapper<>(RoundFilter.ALL);
    private final ReadOnlyObjectWrapper<PlayedMatch> selected = new ReadOnlyObjectWrapper<>();
    private final BooleanBinding changed;
    private final BooleanBinding busy;
    private @Nullable Long version;

    /** The two halves of the screen. */
    public enum Tab {
        MATCHES,
        STATISTICS
    }

    private record News(long version, Optional<List<Player>> players) {}

    public HistoryViewModel(Services services, HistoryWords words, Clock clock) {
        filters = new FilterViewModel(clock);
        matches = new TableViewModel<>(services, History::matches, Order.descending(MatchKey.WHEN));
        rounds = new TableViewModel<>(
                services,
                (history, filter, order) -> history.rounds(new RoundQuery(filter, order)),
                Order.<RoundKey>descending(SortKey.WHEN));
        statistics = new StatisticsViewModel(services, words, filters);
        watching = new Inquiry(services, () -> {});
        finding = new Inquiry(services, () -> {});
        changed = filters.active().or(matches.sortedUnusually()).or(rounds.sortedUnusually());
        busy = matches.busy().or(rounds.busy()).or(statistics.busy());
        tab.subscribe(now -> statistics.setInSight(now == Tab.STATISTICS));
        // First, so that nothing can be stored unnoticed between the rows and the version that they are known by.
        refresh();
        filters.filterProperty().subscribe(filter -> {
            matches.show(filter);
            showEveryMatch();
        });
    }

    public FilterViewModel filters() {
        return filters;
    }

    public TableViewModel<PlayedMatch, MatchKey> matches() {
        return matches;
    }

    public TableViewModel<PlayedRound, RoundKey> rounds() {
        return rounds;
    }

    public StatisticsViewModel statistics() {
        return statistics;
    }

    public ObjectProperty<Tab> tabProperty() {
        return tab;
    }

    /** The filter, narrowed to the selected match and its game if there is one. */
    public ReadOnlyObjectProperty<RoundFilter> detailProperty() {
        return detail.getReadOnlyProperty();
    }

    /** Null while the rounds are those of every match. */
    public ReadOnlyObjectProperty<PlayedMatch> selectedProperty() {
        return selected.getReadOnlyProperty();
    }

    /** Whether {@link #reset} has anything to do. */
    public BooleanExpression changed() {
        return changed;
    }

    public BooleanExpression busy() {
        return busy;
    }

    /** The rounds on show, as an export takes them. */
    public RoundQuery query() {
        return new RoundQuery(detail.get(), rounds.orderProperty().get());
    }

    public void select(PlayedMatch match) {
        finding.cancel();
        selected.set(match);
        narrow(filters.filterProperty().get().ofGame(match.game()).ofMatch(match.id()));
    }

    /** Goes to a match from elsewhere, so no filter or sort may hide it. */
    public void showMatch(String game, String matchId) {
        reset();
        tab.set(Tab.MATCHES);
        selected.set(null);
        narrow(RoundFilter.ALL.ofGame(game).ofMatch(matchId));
        findSelected();
    }

    public void showEveryMatch() {
        finding.cancel();
        selected.set(null);
        narrow(filters.filterProperty().get());
    }

    /** Every filter off, and both tables newest first. */
    public void reset() {
        filters.reset();
        matches.show(RoundFilter.ALL, matches.usual());
        rounds.show(detail.get(), rounds.usual());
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

    /** Asks whether anything has been stored, which SQLite tells only when asked. */
    public void refresh() {
        filters.update();
        if (watching.busy()) {
            return;
        }
        Long known = version;
        watching.ask(
                history -> {
                    long now = history.version();
                    return new News(
                            now, Objects.equals(known, now) ? Optional.empty() : Optional.of(history.players()));
                },
                this::hear);
    }

    private void hear(News news) {
        boolean stored = version != null && news.players().isPresent();
        boolean first = version == null;
        version = news.version();
        news.players().ifPresent(filters::offer);
        if (stored) {
            findSelected();
        }
        if (!first) {
            matches.keepUp(stored);
            rounds.keepUp(stored);
            statistics.keepUp(stored);
        }
    }

    /** A match that has only just ended may not be stored yet, and one that was there may have been deleted. */
    private void findSelected() {
        String id = detail.get().matchId();
        if (id != null) {
            finding.ask(history -> history.match(id), found -> {
                if (found.isPresent()) {
                    selected.set(found.get());
                } else if (selected.get() != null) {
                    showEveryMatch();
                }
            });
        }
    }

    /** A sort by a column that is going away goes with it. */
    private void narrow(RoundFilter next) {
        RoundKey key = rounds.orderProperty().get().key();
        boolean gone = (key instanceof RoundKey.OfDetail
                        && !Objects.equals(next.game(), detail.get().game()))
                || (key == SortKey.GAME && next.game() != null)
                || (key == SortKey.PLAYERS && next.matchId() != null);
        detail.set(next);
        rounds.show(next, gone ? rounds.usual() : rounds.orderProperty().get());
    }
}
