package parlour.ui;

import javafx.beans.value.ObservableValue;
import parlour.audio.Sound;

/** How the player wants games to sound and move. */
public record Ambience(Sound sound, ObservableValue<Boolean> reducedMotion) {
    public boolean calm() {
        return reducedMotion.getValue();
    }
}
