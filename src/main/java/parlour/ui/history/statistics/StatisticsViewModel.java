package parlour.ui.history.statistics;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import parlour.history.PlayerResults;
import parlour.history.RecordKind;
import parlour.history.Result;
import parlour.history.RoundFilter;
import parlour.history.Statistics;
import parlour.ui.LatestTask;
import parlour.ui.Services;
import parlour.ui.history.filter.FilterViewModel;
import parlour.ui.history.wording.HistoryWords;
import parlour.words.Words;

/** The statistics of the chosen game, players and dates, worked out only while they are in sight. */
public final class StatisticsViewModel {
    private final FilterViewModel filters;
    private final ReportWriter writer;
    private final Words words;
    private final Services services;
    private final LatestTask query;
    private final ObjectProperty<Boolean> runningTotal = new SimpleObjectProperty<>(false);
    private final ObjectProperty<Boolean> computers = new SimpleObjectProperty<>(false);
    private final ObservableList<PlayerResults> standings = FXCollections.observableArrayList();
    private final ObservableList<Report.Line> records = FXCollections.observableArrayList();
    private final ReadOnlyObjectWrapper<Report> report = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper whenEmpty = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private boolean inSight;
    private boolean stale;

    public StatisticsViewModel(Services services, HistoryWords names, FilterViewModel filters) {
        this.filters = filters;
        words = names.shared();
        writer = new ReportWriter(names);
        this.services = services;
        query = new LatestTask(services.tasks());
        computers.subscribe((before, now) -> listStandings());
        filters.filterProperty().addListener((source, before, now) -> read());
    }

    /** Null if there is nothing to report. */
    public ReadOnlyObjectProperty<Report> reportProperty() {
        return report.getReadOnlyProperty();
    }

    /** Why there is no report. */
    public ReadOnlyStringProperty whenEmptyProperty() {
        return whenEmpty.getReadOnlyProperty();
    }

    public BooleanExpression busy() {
        return busy.getReadOnlyProperty();
    }

    /** Whether the chart shows totals so far, in place of each step's matches. */
    public ObjectProperty<Boolean> runningTotalProperty() {
        return runningTotal;
    }

    /** Whether the standings are the computers', in place of people's. */
    public ObjectProperty<Boolean> computersProperty() {
        return computers;
    }

    public ObservableList<PlayerResults> standings() {
        return standings;
    }

    public ObservableList<Report.Line> records() {
        return records;
    }

    ObservableValue<ChartValues> chart() {
        return report.flatMap(now -> runningTotal.map(total -> new ChartValues(now.periods(), now.series(), total)))
                .orElse(new ChartValues(List.of(), List.of(), false));
    }

    public void setInSight(boolean shown) {
        inSight = shown;
        read();
    }

    /** A name from the standings: first the player, and then their opponent. */
    public void choose(PlayerResults results) {
        (filters.playerProperty().get().isEmpty() ? filters.playerProperty() : filters.opponentProperty())
                .set(results.player().id());
    }

    public void read() {
        query.cancel();
        busy.set(inSight);
        whenEmpty.set(words.say("history.state.READING"));
        if (inSight) {
            ask();
        }
    }

    public void keepUp(boolean changed) {
        stale |= changed;
        if (stale && inSight && !query.running().get()) {
            ask();
        }
    }

    public void stop() {
        if (busy.get()) {
            query.cancel();
            withhold("history.state.STOPPED");
        }
    }

    /** A result or a search would leave out matches, and so make up streaks that never were. */
    private void ask() {
        stale = false;
        RoundFilter filter = filters.filterProperty().get().ofResult(Result.ANY).containing("");
        List<RecordKind> kinds = writer.kinds();
        query.start(
                services.query(history -> worded(history.statistics(filter, kinds))),
                answer -> {
                    if (answer.isEmpty()) {
                        withhold(filter.equals(RoundFilter.ALL) ? "history.empty.statistics" : "history.empty.filter");
                        return;
                    }
                    busy.set(false);
                    Report next = answer.get();
                    if (!next.equals(report.get())) {
                        report.set(next);
                        records.setAll(next.records());
                        // An empty list would hide that there is anyone at all.
                        if (!next.standings().isEmpty()
                                && next.standings().stream().noneMatch(this::listed)) {
                            computers.set(!computers.get());
                        }
                        listStandings();
                    }
                },
                failure -> {
                    services.notices().trouble(failure);
                    withhold("history.state.FAILED");
                });
    }

    private void listStandings() {
        standings.setAll(
                report.get() == null
                        ? List.of()
                        : report.get().standings().stream().filter(this::listed).toList());
    }

    private boolean listed(PlayerResults results) {
        return results.player().computer() == computers.get();
    }

    /** Off the FX thread. */
    private Optional<Report> worded(Statistics statistics) {
        return statistics.matches() == 0 ? Optional.empty() : Optional.of(writer.of(statistics));
    }

    private void withhold(String why) {
        busy.set(false);
        whenEmpty.set(words.say(why));
        report.set(null);
    }
}
