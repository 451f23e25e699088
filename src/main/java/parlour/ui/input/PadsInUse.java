package parlour.ui.input;

import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import parlour.core.Seat;
import parlour.gamepad.Pad;

/**
 * The gamepads whose buttons a window's hints show.
 *
 * @param latest empty since the keyboard or the mouse was used
 * @param seats in a match between two people, the pad that each has, if any
 */
public record PadsInUse(Optional<Pad> latest, Map<Seat, Optional<Pad>> seats) {
    public static final PadsInUse NONE = new PadsInUse(Optional.empty(), Map.of());

    public static PadsInUse in(Scene scene) {
        return (PadsInUse) scene.getProperties().getOrDefault(PadsInUse.class, NONE);
    }

    public static ObservableValue<PadsInUse> around(Node node) {
        return node.sceneProperty()
                .flatMap(scene -> Bindings.valueAt(scene.getProperties(), PadsInUse.class))
                .map(PadsInUse.class::cast)
                .orElse(NONE);
    }

    public void showIn(Scene scene) {
        scene.getProperties().put(PadsInUse.class, this);
    }

    /** For a hint that is one seat's, or no one's in particular. */
    public Optional<Pad> of(Optional<Seat> seat) {
        return seat.map(seats::get).orElse(latest);
    }
}
