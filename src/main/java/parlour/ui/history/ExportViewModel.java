package parlour.ui.history;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import org.jspecify.annotations.Nullable;
import parlour.core.Detail;
import parlour.history.RoundQuery;
import parlour.match.StoreException;
import parlour.ui.Services;
import parlour.words.Words;

/** One export of the table at a time, which goes on while the player does other things. */
public final class ExportViewModel {
    private static final double UNKNOWN = -1;

    private final Services services;
    private final Executor worker;
    private final Consumer<String> tell;
    private final Words words = Words.shared();
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper();
    private final AtomicBoolean cancelled = new AtomicBoolean();

    public ExportViewModel(Services services, Executor worker, Consumer<String> tell) {
        this.services = services;
        this.worker = worker;
        this.tell = tell;
    }

    public ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    /** From 0 to 1, or below 0 while the rounds are being counted and sorted. */
    public ReadOnlyDoubleProperty progressProperty() {
        return progress.getReadOnlyProperty();
    }

    public void start(RoundQuery query, List<Detail> details, Path file) {
        if (running.get()) {
            return;
        }
        cancelled.set(false);
        progress.set(UNKNOWN);
        running.set(true);
        CompletableFuture<Runnable> ending = services.read(
                        history -> history.unless(cancelled::get, () -> history.count(query.filter())))
                .thenApplyAsync(
                        count -> services.history()
                                .export(query, details, file, done -> report(done, count), cancelled::get),
                        worker)
                .handle((written, failure) -> () -> end(file, written, failure));
        services.then(ending, Runnable::run);
    }

    public void cancel() {
        cancelled.set(true);
    }

    private void report(int done, int count) {
        services.fx().execute(() -> progress.set(Math.min(1, (double) done / count)));
    }

    private void end(Path file, @Nullable Integer written, @Nullable Throwable failure) {
        running.set(false);
        if (failure == null) {
            tell.accept(words.say("history.exported", Objects.requireNonNull(written), ActionsViewModel.name(file)));
        } else if (cancelled.get()) {
            tell.accept(words.say("history.exportCancelled"));
        } else {
            services.notices().post(StoreException.explain(failure, words));
        }
    }
}
