package parlour.ui.setup;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import parlour.core.BadInput;
import parlour.core.Names;
import parlour.core.Player;
import parlour.ui.Household;

/** Who takes one seat: a named person, or one of the game's computer players. */
public final class SeatViewModel {
    /** The kind that asks for a name. Every other kind is a computer player's name. */
    public static final String PERSON = "Person";

    private final List<String> kinds;
    private final List<Player> computers;
    private final ObjectProperty<String> kind = new SimpleObjectProperty<>();
    private final StringProperty name = new SimpleStringProperty();

    SeatViewModel(List<Player> computers, String kind, String name) {
        this.computers = List.copyOf(computers);
        kinds = Stream.concat(Stream.of(PERSON), computers.stream().map(Player::name))
                .toList();
        this.kind.set(kinds.get(0));
        choose(kind);
        this.name.set(name);
    }

    public List<String> kinds() {
        return kinds;
    }

    public ObjectProperty<String> kindProperty() {
        return kind;
    }

    public StringProperty nameProperty() {
        return name;
    }

    /** Does nothing if this seat does not take that kind. */
    public void choose(String wanted) {
        if (kinds.contains(wanted)) {
            kind.set(wanted);
        }
    }

    /** What is wrong with this seat's name alone. */
    Optional<BadInput> fault() {
        try {
            if (isPerson()) {
                Names.checked(name.get());
            }
            return Optional.empty();
        } catch (BadInput fault) {
            return Optional.of(fault);
        }
    }

    public boolean isPerson() {
        return kind.get().equals(PERSON);
    }

    Player player(Household household) {
        if (!isPerson()) {
            return computers.stream()
                    .filter(computer -> computer.name().equals(kind.get()))
                    .findFirst()
                    .orElseThrow();
        }
        return household.player(name.get());
    }
}
