package parlour.ui.history.table;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import parlour.history.History;
import parlour.ui.Services;

/** One question to the history at a time. Asking another calls the last one off, even in the middle of a query. */
public final class Inquiry {
    private final Services services;
    private final Runnable onFailure;
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private AtomicBoolean calledOff = new AtomicBoolean();

    public Inquiry(Services services, Runnable onFailure) {
        this.services = services;
        this.onFailure = onFailure;
    }

    public ReadOnlyBooleanProperty busyProperty() {
        return busy.getReadOnlyProperty();
    }

    public boolean busy() {
        return busy.get();
    }

    public <T> void ask(Function<History, T> question, Consumer<T> use) {
        calledOff.set(true);
        AtomicBoolean off = new AtomicBoolean();
        calledOff = off;
        busy.set(true);
        services.then(
                services.read(history -> answer(history, question, off)),
                answer -> settle(off, () -> answer.ifPresent(use)),
                () -> settle(off, onFailure));
    }

    public void cancel() {
        calledOff.set(true);
        busy.set(false);
    }

    private void settle(AtomicBoolean off, Runnable then) {
        if (!off.get()) {
            busy.set(false);
            then.run();
        }
    }

    private static <T> Optional<T> answer(History history, Function<History, T> question, AtomicBoolean off) {
        try {
            return Optional.of(history.unless(off::get, () -> question.apply(history)));
        } catch (CancellationException e) {
            return Optional.empty();
        }
    }
}
