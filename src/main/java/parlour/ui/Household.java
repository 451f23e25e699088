package parlour.ui;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import parlour.core.BadInput;
import parlour.core.Names;
import parlour.core.Person;
import parlour.core.PersonColour;
import parlour.core.Player;
import parlour.match.Matches;
import parlour.match.NameListener;
import parlour.words.Words;

/** The people who play at this computer, and which of them is playing now. Use on the FX thread. */
public final class Household {
    private static final String CURRENT = "person";

    private final Matches matches;
    private final Tasks tasks;
    private final Settings settings;
    private final ObservableList<Person> people = FXCollections.observableArrayList();
    private final ReadOnlyStringWrapper current = new ReadOnlyStringWrapper();
    private final ReadOnlyBooleanWrapper asked = new ReadOnlyBooleanWrapper();

    public Household(Matches matches, Tasks tasks, Settings settings) {
        this.matches = matches;
        this.tasks = tasks;
        this.settings = settings;
        String stored = settings.get(CURRENT, "");
        asked.set(faultOf(stored).isEmpty());
        current.set(asked.get() ? Names.checked(stored) : nameless());
        matches.listen(new NameListener() {
            @Override
            public void renamed(String from, String to) {
                Platform.runLater(() -> rename(from, to));
            }

            @Override
            public void allForgotten() {
                Platform.runLater(() -> forget());
            }
        });
    }

    /** Why this cannot be a name, or empty if it can. */
    public static Optional<String> faultOf(String typed) {
        try {
            Names.checked(typed);
            return Optional.empty();
        } catch (BadInput fault) {
            return Optional.of(Words.shared().say(fault));
        }
    }

    /** The most recent first, as of the last {@link #refresh}. */
    public ObservableList<Person> people() {
        return people;
    }

    public ReadOnlyStringProperty currentProperty() {
        return current.getReadOnlyProperty();
    }

    /** Whether anyone has said who is playing, or declined to. */
    public ReadOnlyBooleanProperty askedProperty() {
        return asked.getReadOnlyProperty();
    }

    /** Whether the one who is playing has given a name. */
    public boolean isNamed() {
        return !current.get().equals(nameless());
    }

    public Player current() {
        return player(current.get());
    }

    /** Someone already known keeps the spelling that they are known by. */
    public Player player(String typed) {
        Player named = Player.person(typed);
        return find(named.name()).map(Person::player).orElse(named);
    }

    public Optional<Person> find(String name) {
        return people.stream().filter(person -> Names.same(person.name(), name)).findFirst();
    }

    public Optional<PersonColour> colourOf(String name) {
        return find(name).map(Person::colour);
    }

    public void refresh() {
        tasks.run(matches.people()::join, found -> {
            if (!people.equals(found)) {
                people.setAll(found);
            }
        });
    }

    /** Makes this person known, if they are not yet. */
    public Player add(String typed) {
        Player person = player(typed);
        tasks.run(matches.addPerson(person.name())::join, added -> refresh());
        return person;
    }

    /** This person is playing now. */
    public void choose(String typed) {
        setCurrent(add(typed).name());
    }

    /** Whoever is playing would rather not say. */
    public void skip() {
        setCurrent(current.get());
    }

    /** These people are starting a match, so one of them is playing now. */
    public void playing(List<String> names) {
        if (!names.isEmpty()) {
            setCurrent(names.stream()
                    .filter(name -> isNamed() && Names.same(name, current.get()))
                    .findFirst()
                    .orElse(names.get(0)));
        }
    }

    public void recolour(PersonColour colour) {
        tasks.run(matches.recolour(add(current.get()).name(), colour)::join, done -> refresh());
    }

    private void setCurrent(String name) {
        settings.put(CURRENT, name);
        current.set(name);
        asked.set(true);
    }

    private void rename(String from, String to) {
        refresh();
        if (Names.same(from, current.get())) {
            setCurrent(to);
        }
    }

    private void forget() {
        people.clear();
        settings.remove(CURRENT);
        asked.set(false);
        current.set(nameless());
    }

    private static String nameless() {
        return Words.shared().say("player.usual", 1);
    }
}
