package parlour.ui.history.statistics;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import parlour.history.RecordKind;
import parlour.history.PlayerResults;
import parlour.history.Result;
import parlour.history.RoundFilter;
import parlour.history.Statistics;
import parlour.ui.Services;
import parlour.ui.history.filter.FilterViewModel;
import parlour.ui.history.table.Inquiry;
import parlour.ui.history.wording.HistoryWords;
import parlour.words.Words;

/** The statistics of the chosen game, players and dates, worked out only while they are in sight. */
public final class StatisticsViewModel {
    private final FilterViewModel filters;
    private final ReportWriter reporter;
    private final Words words;
    private final Inquiry inquiry;
    private final ReadOnlyObjectWrapper<Report> report = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper whenEmpty = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private boolean inSight;
    private boolean stale;

    public StatisticsViewModel(Services services, HistoryWords names, FilterViewModel filters) {
        this.filters = filters;
        words = names.shared();
        reporter = new ReportWriter(names);
        inquiry = new Inquiry(services, () -> withhold("history.state.FAILED"));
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

    public void setInSight(boolean shown) {
        inSight = shown;
        read();
    }

    /** A name from the standings: first the player, and then their opponent. */
    public void choose(PlayerResults form) {
        (filters.playerProperty().get().isEmpty() ? filters.playerProperty() : filters.opponentProperty())
                .set(form.player().id());
    }

    public void read() {
        inquiry.cancel();
        busy.set(inSight);
        whenEmpty.set(words.say("history.state.READING"));
        if (inSight) {
            ask();
        }
    }

    public void keepUp(boolean changed) {
        stale |= changed;
        if (stale && inSight && !inquiry.busy()) {
            ask();
        }
    }

    public void stop() {
        if (busy.get()) {
            inquiry.cancel();
            withhold("history.state.STOPPED");
        }
    }

    /** A result or a search would leave out matches, and so make up streaks that never were. */
    private void ask() {
        stale = false;
        RoundFilter filter = filters.filterProperty().get().ofResult(Result.ANY).containing("");
        List<RecordKind> kinds = reporter.kinds();
        inquiry.ask(history -> worded(history.statistics(filter, kinds)), answer -> {
            if (answer.isEmpty()) {
                withhold(filter.equals(RoundFilter.ALL) ? "history.empty.statistics" : "history.empty.filter");
                return;
            }
            busy.set(false);
            Report next = answer.get();
            if (!next.equals(report.get())) {
                report.set(next);
            }
        });
    }

    /** On the reader's thread. */
    private Optional<Report> worded(Statistics statistics) {
        return statistics.matches() == 0 ? Optional.empty() : Optional.of(reporter.of(statistics));
    }

    private void withhold(String why) {
        busy.set(false);
        whenEmpty.set(words.say(why));
        report.set(null);
    }
}
