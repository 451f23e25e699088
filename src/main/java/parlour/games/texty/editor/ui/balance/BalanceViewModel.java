package parlour.games.texty.editor.ui.balance;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoublePredicate;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import parlour.games.texty.editor.Section;
import parlour.games.texty.editor.BalanceReport;
import parlour.games.texty.editor.ui.parts.Crew;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.pack.Inspection;
import parlour.words.Words;

/** Surveys the draft whenever its tab is showing and the last survey was of another pack. */
public final class BalanceViewModel {
    /** A finished survey, and the pack that it is of. */
    public record Result(Pack pack, BalanceReport survey) {}

    private static final int STEPS = 50;

    private final DraftViewModel draft;
    private final Crew crew;
    private final AtomicInteger latest = new AtomicInteger();
    private final ReadOnlyObjectWrapper<Optional<Result>> result = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper();
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();

    public BalanceViewModel(DraftViewModel draft, Crew crew) {
        this.draft = draft;
        this.crew = crew;
        draft.sectionProperty().subscribe(section -> consider());
        draft.inspectionProperty().subscribe(found -> consider());
    }

    Words words() {
        return draft.words();
    }

    /** Empty while the survey runs, and while the draft has problems. */
    public ReadOnlyObjectProperty<Optional<Result>> resultProperty() {
        return result.getReadOnlyProperty();
    }

    /** From 0 to 1. */
    public ReadOnlyDoubleProperty progressProperty() {
        return progress.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    public void stop() {
        latest.incrementAndGet();
        running.set(false);
    }

    private void consider() {
        stop();
        Optional<Pack> pack = draft.inspectionProperty()
                .get()
                .filter(found -> found.findings().isEmpty())
                .map(Inspection::pack);
        if (draft.sectionProperty().get() == Section.BALANCE
                && !result.get().map(Result::pack).equals(pack)) {
            result.set(Optional.empty());
            pack.ifPresent(this::survey);
        }
    }

    private void survey(Pack pack) {
        int mine = latest.get();
        AtomicInteger told = new AtomicInteger();
        progress.set(0);
        running.set(true);
        DoublePredicate goOn = share -> {
            int step = (int) (share * STEPS);
            if (told.getAndSet(step) != step) {
                crew.fx().execute(() -> ifLatest(mine, () -> progress.set(share)));
            }
            return latest.get() == mine;
        };
        crew.run(
                crew.thinking(),
                () -> BalanceReport.take(pack, BalanceReport.SEEDS, goOn),
                taken -> ifLatest(mine, () -> {
                    result.set(taken.map(survey -> new Result(pack, survey)));
                    running.set(false);
                }));
    }

    private void ifLatest(int survey, Runnable action) {
        if (latest.get() == survey) {
            action.run();
        }
    }
}
