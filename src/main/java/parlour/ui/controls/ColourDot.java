package parlour.ui.controls;

import java.util.Locale;
import java.util.Optional;
import javafx.scene.layout.Region;
import parlour.core.Person;
import parlour.core.PersonColour;

/** The spot of colour beside a person's name. It is a ring for a computer, or for someone not yet known. */
public final class ColourDot extends Region {
    public ColourDot(Optional<PersonColour> colour) {
        getStyleClass().add("colour-dot");
        colour.ifPresent(known -> getStyleClass().add(known.name().toLowerCase(Locale.ROOT)));
    }

    public static ColourDot of(Person person) {
        return new ColourDot(Optional.of(person.colour()));
    }
}
