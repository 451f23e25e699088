package parlour.ui;

import javafx.beans.value.ObservableValue;
import parlour.audio.Sound;

/** How the player wants games to sound, move and speak. */
public record Preferences(Sound sound, ObservableValue<Boolean> reducedMotionProperty, Wordings wordings) {
    public Preferences(Sound sound, ObservableValue<Boolean> reducedMotionProperty) {
        this(sound, reducedMotionProperty, Wordings.usual());
    }

    public boolean reducedMotion() {
        return reducedMotionProperty.getValue();
    }
}
