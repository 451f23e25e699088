package parlour.games.texty.editor.ui.balance;

import java.util.Optional;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import parlour.games.texty.editor.BalanceReport;
import parlour.games.texty.editor.Section;
import parlour.games.texty.editor.ui.parts.DraftViewModel;
import parlour.games.texty.engine.Pack;
import parlour.games.texty.engine.TextyMode;
import parlour.games.texty.pack.Inspection;
import parlour.ui.LatestTask;
import parlour.ui.Tasks;
import parlour.words.Words;

/** Has the scripted players try the draft, whenever its tab is showing and the last report was of another pack. */
public final class BalanceViewModel {
    /** A finished report, and the pack that it is of. */
    public record Result(Pack pack, TextyMode mode, BalanceReport report) {}

    private final DraftViewModel draft;
    private final LatestTask playing;
    private final ObjectProperty<TextyMode> mode = new SimpleObjectProperty<>(TextyMode.ADVENTURE);
    private final ReadOnlyObjectWrapper<Optional<Result>> result = new ReadOnlyObjectWrapper<>(Optional.empty());

    public BalanceViewModel(DraftViewModel draft, Tasks tasks) {
        this.draft = draft;
        playing = new LatestTask(tasks);
        draft.sectionProperty().subscribe(section -> consider());
        mode.subscribe((before, now) -> {
            result.set(Optional.empty());
            consider();
        });
        draft.inspectionProperty().subscribe(found -> consider());
    }

    public ObjectProperty<TextyMode> modeProperty() {
        return mode;
    }

    Words words() {
        return draft.words();
    }

    /** Empty while the players play, and while the draft has problems. */
    public ReadOnlyObjectProperty<Optional<Result>> resultProperty() {
        return result.getReadOnlyProperty();
    }

    public ObservableValue<Number> progress() {
        return playing.progress();
    }

    public BooleanBinding running() {
        return playing.running();
    }

    public void stop() {
        playing.cancel();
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
            pack.ifPresent(this::play);
        }
    }

    private void play(Pack pack) {
        TextyMode played = mode.get();
        playing.start(
                monitor -> BalanceReport.take(pack, played, BalanceReport.SEEDS, share -> {
                    monitor.progress(share);
                    return !monitor.isCancelled();
                }),
                report -> result.set(report.map(taken -> new Result(pack, played, taken))));
    }
}
