package parlour.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import parlour.match.StoreException;
import parlour.words.Words;

/** Messages for the player that need no answer, shown one at a time. Use on the FX thread. */
public final class Notices {
    private final ReadOnlyStringWrapper current = new ReadOnlyStringWrapper("");
    private final Deque<String> waiting = new ArrayDeque<>();
    private final Set<String> faultsTold = new HashSet<>();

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

    /** Tells of a failure in the background, once however often it recurs. */
    public void trouble(Throwable failure) {
        String text = StoreException.explain(failure, Words.shared());
        if (faultsTold.add(text)) {
            post(text);
        }
    }

    public void dismiss() {
        current.set("");
        if (!waiting.isEmpty()) {
            current.set(waiting.remove());
        }
    }
}
