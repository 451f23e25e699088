package parlour.ui.settings;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import parlour.core.BadInput;
import parlour.core.Names;
import parlour.core.Person;
import parlour.match.StoreException;
import parlour.ui.Services;
import parlour.words.Words;

/** Gives a player another name throughout the history. Taking a name that someone has makes the two one player. */
public final class RenameViewModel {
    private final Services services;
    private final Words words = Words.shared();
    private final ObservableList<String> people = FXCollections.observableArrayList();
    private final ObjectProperty<String> chosen = new SimpleObjectProperty<>();
    private final StringProperty typed = new SimpleStringProperty("");
    private final ReadOnlyStringWrapper message = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper wrong = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper ready = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper merging = new ReadOnlyBooleanWrapper();

    public RenameViewModel(Services services) {
        this.services = services;
        chosen.subscribe((before, now) -> check());
        typed.subscribe((before, now) -> check());
    }

    public ObservableList<String> people() {
        return people;
    }

    /** Null while no one has played. */
    public ObjectProperty<String> chosenProperty() {
        return chosen;
    }

    public StringProperty typedProperty() {
        return typed;
    }

    /** What is wrong, what would happen, or what has happened. */
    public ReadOnlyStringProperty messageProperty() {
        return message.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty wrongProperty() {
        return wrong.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty readyProperty() {
        return ready.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty mergingProperty() {
        return merging.getReadOnlyProperty();
    }

    public void refresh() {
        services.tasks().run(services.matches().people()::join, players -> {
            List<String> known = players.stream().map(Person::name).toList();
            offer(known, known.stream().findFirst().orElse(null));
            check();
        });
    }

    public ObservableValue<String> buttonText() {
        return merging.map(merges -> words.say(merges ? "rename.merge" : "rename.go"));
    }

    /** For Enter in the name. A merge cannot be undone, so it takes the button. */
    public void renameUnlessMerging() {
        if (!merging.get()) {
            rename();
        }
    }

    public void rename() {
        if (!ready.get()) {
            return;
        }
        String from = chosen.get();
        String to = namesake().orElse(Names.checked(typed.get()));
        ready.set(false);
        say(words.say("rename.working"), false);
        services.tasks()
                .run(services.matches().rename(from, to)::join, matches -> renamed(from, to, matches), failure -> {
                    check();
                    say(StoreException.explain(failure, words), true);
                });
    }

    private void renamed(String from, String to, int matches) {
        typed.set("");
        offer(
                people.stream()
                        .map(name -> name.equals(from) ? to : name)
                        .distinct()
                        .toList(),
                to);
        say(words.say("rename.done", from, to, matches), false);
    }

    private void offer(List<String> known, @Nullable String first) {
        people.setAll(known);
        chosen.set(first);
    }

    private void check() {
        ready.set(false);
        merging.set(false);
        if (chosen.get() == null || typed.get().isEmpty()) {
            say(words.say(people.isEmpty() ? "rename.nobody" : "rename.about"), false);
            return;
        }
        try {
            ready.set(!Names.checked(typed.get()).equals(chosen.get()));
            merging.set(namesake().isPresent());
            say(
                    namesake()
                            .map(other -> words.say("rename.merges", chosen.get(), other))
                            .orElse(words.say("rename.about")),
                    false);
        } catch (BadInput fault) {
            say(words.say(fault), true);
        }
    }

    private Optional<String> namesake() {
        return people.stream()
                .filter(name -> !name.equals(chosen.get()) && Names.same(name, typed.get()))
                .findFirst();
    }

    private void say(String text, boolean fault) {
        message.set(text);
        wrong.set(fault);
    }
}
