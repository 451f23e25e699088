package parlour.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import parlour.match.StoreException;
import parlour.words.Words;

/** Messages for the player that need no answer, shown one at a time. Use on the FX thread. */
public final class Notices {
    private final ReadOnlyStringWrapper current = new ReadOnlyStringWrapper("");
    private final Deque<String> waiting = new ArrayDeque<>();
    private Consumer<Throwable> bugs = failure -> post(StoreException.explain(failure, Words.shared()));
    private String outage = "";
    private String status = "";

    /** The notice on show, or an empty string. */
    public ReadOnlyStringProperty currentProperty() {
        return current.getReadOnlyProperty();
    }

    public void post(String text) {
        if (current.get().isEmpty()) {
            current.set(text);
        } else if (!current.get().equals(text) && !waiting.contains(text)) {
            waiting.add(text);
        }
    }

    /** Tells of a failure in the background. That nothing can be saved is told once, whoever runs into it. */
    public void trouble(Throwable failure) {
        Words words = Words.shared();
        String text = StoreException.explain(failure, words);
        Optional<StoreException> fault = StoreException.behind(failure);
        if (fault.isEmpty()) {
            bugs.accept(failure);
        } else if (!fault.get().stopsSaving()) {
            post(text);
        } else if (!notSaving()) {
            outage = words.say("trouble.notSaving", text);
            post(outage);
        }
        fault.flatMap(StoreException::bug).ifPresent(bugs);
    }

    /** Tells of a failure of something that the player asked for, who should hear of it every time. */
    public void refusal(Throwable failure) {
        if (StoreException.behind(failure).isPresent()) {
            post(StoreException.explain(failure, Words.shared()));
        } else {
            trouble(failure);
        }
    }

    /** Says how something stands just now, in the place of the last such notice. Any other waits behind it. */
    public void status(String text) {
        if (!current.get().isEmpty() && !current.get().equals(status)) {
            waiting.addFirst(current.get());
        }
        status = text;
        current.set(text);
        if (text.isEmpty()) {
            dismiss();
        }
    }

    /** Takes a notice back, whether or not it has been shown. */
    public void withdraw(String text) {
        waiting.remove(text);
        if (current.get().equals(text)) {
            dismiss();
        }
    }

    /** Where failures go that are no fault of the storage. Until this is called they are notices like any other. */
    public void sendBugsTo(Consumer<Throwable> handler) {
        bugs = handler;
    }

    /** Whether the player has been told that nothing is being saved, and it is still so. */
    public boolean notSaving() {
        return !outage.isEmpty();
    }

    /** Takes back the notice that nothing is being saved. */
    public void savingAgain() {
        withdraw(outage);
        outage = "";
    }

    public void dismiss() {
        current.set("");
        if (!waiting.isEmpty()) {
            current.set(waiting.remove());
        }
    }
}
