package parlour.ui;

import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.LongSupplier;
import parlour.history.History;
import parlour.match.Matches;

/**
 * What view-models work with. They belong to the FX thread, and so do matches in play.
 *
 * @param history blocks, so it is asked from a task
 * @param seeds for matches whose players have not chosen one
 * @param folder the data folder
 */
public record Services(
        Matches matches,
        History history,
        Tasks tasks,
        Scheduler scheduler,
        Dialogs dialogs,
        Notices notices,
        Settings settings,
        Preferences preferences,
        Household household,
        LongSupplier seeds,
        Path folder) {

    private static final int CONFIRMATION_MILLIS = 3_000;

    public long freshSeed() {
        return seeds.getAsLong();
    }

    /** Says that something has been done, for a moment. */
    public void confirm(String text) {
        notices.status(text);
        scheduler.after(CONFIRMATION_MILLIS, () -> notices.withdraw(text));
    }

    /** Work for a {@link LatestTask}, whose query stops as soon as the task is cancelled. */
    public <T> LatestTask.Work<T> query(Function<History, T> question) {
        return monitor -> history.unless(monitor::isCancelled, () -> question.apply(history));
    }
}
