package parlour.ui;

import javafx.beans.value.ObservableValue;
import parlour.audio.Sound;

/** How the player wants games to sound, move and speak. */
public record Ambience(Sound sound, ObservableValue<Boolean> reducedMotion, Wordings wordings) {
    public Ambience(Sound sound, ObservableValue<Boolean> reducedMotion) {
        this(sound, reducedMotion, Wordings.usual());
    }

    public boolean calm() {
        return reducedMotion.getValue();
    }
}
