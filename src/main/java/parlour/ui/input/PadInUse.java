package parlour.ui.input;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import parlour.gamepad.Pad;

/** The gamepad whose buttons a window's hints show. There is none while the keyboard or the mouse is in use. */
public final class PadInUse {
    private PadInUse() {}

    public static void set(Scene scene, Optional<Pad> pad) {
        pad.ifPresentOrElse(
                used -> scene.getProperties().put(PadInUse.class, used),
                () -> scene.getProperties().remove(PadInUse.class));
    }

    public static Optional<Pad> in(Scene scene) {
        return Optional.ofNullable((Pad) scene.getProperties().get(PadInUse.class));
    }

    public static ObservableValue<Optional<Pad>> around(Node node) {
        return node.sceneProperty()
                .flatMap(scene -> Bindings.valueAt(scene.getProperties(), PadInUse.class))
                .map(pad -> Optional.of((Pad) pad))
                .orElse(Optional.empty());
    }
}
