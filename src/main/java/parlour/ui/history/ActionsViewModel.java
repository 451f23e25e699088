package parlour.ui.history;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import parlour.history.PlayedMatch;
import parlour.match.Deleted;
import parlour.match.StoreException;
import parlour.ui.Services;
import parlour.ui.history.wording.HistoryWords;
import parlour.words.Words;

/** Deleting, clearing, importing and exporting, and the line that says how the last of them went. */
public final class ActionsViewModel {
    private static final int UNDOS_KEPT = 20;

    private final Services services;
    private final HistoryViewModel history;
    private final HistoryWords names;
    private final Words words;
    private final ReadOnlyStringWrapper message = new ReadOnlyStringWrapper("");
    private final ObservableList<Undo> undos = FXCollections.observableArrayList();
    private final ReadOnlyBooleanWrapper confirming = new ReadOnlyBooleanWrapper();

    private record Undo(PlayedMatch match, Deleted deleted) {}

    public ActionsViewModel(Services services, HistoryViewModel history, HistoryWords names) {
        this.services = services;
        this.history = history;
        this.names = names;
        words = names.shared();
    }

    /** Empty if there is nothing to say. */
    public ReadOnlyStringProperty messageProperty() {
        return message.getReadOnlyProperty();
    }

    public BooleanBinding canUndo() {
        return Bindings.isNotEmpty(undos);
    }

    /** Whether the player is being asked if they really want everything cleared. */
    public ReadOnlyBooleanProperty confirmingProperty() {
        return confirming.getReadOnlyProperty();
    }

    public void delete(PlayedMatch match) {
        run(services.matches().delete(match.id()), deleted -> {
            undos.add(0, new Undo(match, deleted));
            if (undos.size() > UNDOS_KEPT) {
                undos.remove(UNDOS_KEPT);
            }
            offerUndo();
        });
    }

    public void undo() {
        if (!undos.isEmpty()) {
            Undo last = undos.get(0);
            run(services.matches().restore(last.deleted()), done -> {
                undos.remove(last);
                offerUndo();
                history.select(last.match());
            });
        }
    }

    public void askToClear() {
        confirming.set(true);
    }

    public void answer(boolean clear) {
        boolean asked = confirming.get();
        confirming.set(false);
        if (asked && clear) {
            run(services.matches().clear(), spared -> {
                undos.clear();
                history.reset();
                say(words.say("history.cleared", spared));
            });
        }
    }

    public void exportMatch(PlayedMatch match, Path file) {
        run(services.matches().export(match.id(), file), done -> say(words.say("history.matchExported", name(file))));
    }

    public void importFile(Path file) {
        run(services.matches().importFile(file), imported -> {
            // It is back, so there is no deletion of it left to undo.
            undos.removeIf(undo -> undo.match().id().equals(imported.matchId()));
            history.showMatch(imported.game(), imported.matchId());
            say(words.say(imported.added() ? "history.imported" : "file.known", name(file)));
        });
    }

    /** A deletion can still be undone afterwards. */
    public void say(String text) {
        message.set(text);
    }

    public void dismiss() {
        message.set("");
        undos.clear();
    }

    private void offerUndo() {
        message.set(undos.stream()
                .findFirst()
                .map(Undo::match)
                .map(match -> words.say("history.deleted", names.versus(match.player1(), match.player2())))
                .orElse(""));
    }

    static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** The player asked for this, so a failure is told every time, and not only the first. */
    private <T> void run(CompletableFuture<T> work, Consumer<T> use) {
        services.then(
                work.<Runnable>handle((result, failure) -> failure == null
                        ? () -> use.accept(result)
                        : () -> services.notices().post(StoreException.explain(failure, words))),
                outcome -> {
                    outcome.run();
                    history.refresh();
                });
    }
}
