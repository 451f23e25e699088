package parlour.ui.history;

import java.util.List;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Subscription;
import parlour.history.PlayedMatch;
import parlour.match.Deleted;
import parlour.ui.LatestTask;
import parlour.ui.Services;
import parlour.words.Words;

/** The foot of the history: an export's progress, a slow search, or how the last action went. */
public final class HistoryStatusViewModel {
    /** A search that is done sooner needs no word. */
    private static final int PATIENCE_MILLIS = 400;

    private final Words words = Words.shared();
    private final LatestTask export;
    private final Runnable stopSearching;
    private final StringProperty message = new SimpleStringProperty("");
    private final BooleanProperty slow = new SimpleBooleanProperty();
    private final ObservableList<Map<PlayedMatch, Deleted>> undos = FXCollections.observableArrayList();
    private final ObjectBinding<State> state;
    private Subscription waiting = Subscription.EMPTY;

    /** What is on show. */
    enum State {
        IDLE,
        MESSAGE,
        SEARCHING,
        EXPORTING
    }

    HistoryStatusViewModel(Services services, ObservableValue<Boolean> searching, Runnable stopSearching) {
        this.stopSearching = stopSearching;
        export = new LatestTask(services.tasks());
        state = Bindings.createObjectBinding(this::findState, export.running(), slow, message);
        searching.subscribe(busy -> {
            waiting.unsubscribe();
            slow.set(false);
            waiting = busy ? services.scheduler().after(PATIENCE_MILLIS, () -> slow.set(true)) : Subscription.EMPTY;
        });
    }

    /** Whether there is nothing to say. */
    BooleanBinding idle() {
        return state.isEqualTo(State.IDLE);
    }

    ObservableValue<String> text() {
        return Bindings.createStringBinding(
                () -> switch (state.get()) {
                    case EXPORTING -> words.say("history.exporting");
                    case SEARCHING -> words.say("history.state.READING");
                    case MESSAGE, IDLE -> message.get();
                },
                state,
                message);
    }

    /** 0 while nothing is being exported. */
    ObservableValue<Number> progress() {
        return export.progress();
    }

    ObservableValue<String> cancelLabel() {
        return state.map(now -> words.name("history.cancel", now == State.IDLE ? State.MESSAGE : now));
    }

    BooleanBinding canUndo() {
        return Bindings.isNotEmpty(undos);
    }

    /** Calls off or dismisses whatever is on show. */
    void cancel() {
        switch (state.get()) {
            case EXPORTING -> {
                export.cancel();
                say(words.say("history.exportCancelled"));
            }
            case SEARCHING -> stopSearching.run();
            case MESSAGE, IDLE -> {
                say("");
                undos.clear();
            }
        }
    }

    /** A deletion can still be undone afterwards. */
    void say(String text) {
        message.set(text);
    }

    /** The one export that may be under way. */
    LatestTask export() {
        return export;
    }

    /** The deletions that can be undone, the latest first. Dismissing the message forgets them. */
    List<Map<PlayedMatch, Deleted>> undos() {
        return undos;
    }

    private State findState() {
        if (export.running().get()) {
            return State.EXPORTING;
        }
        return slow.get() ? State.SEARCHING : message.get().isEmpty() ? State.IDLE : State.MESSAGE;
    }
}
