package parlour.ui;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.StackPane;
import parlour.core.Lineup;
import parlour.ui.input.KeyBinding;
import parlour.words.Words;

/** Whatever fills the window beside the navigation. The shell calls these hooks, on the FX thread. */
public abstract class Screen extends StackPane {
    private Optional<Lineup> lineup = Optional.empty();

    /** Who is playing on it, if it shows a match in play. */
    public Optional<Lineup> lineup() {
        return lineup;
    }

    public void setLineup(Lineup players) {
        lineup = Optional.of(players);
    }

    /** It is now in the scene, and should take the focus. */
    public void shown() {}

    /**
     * Whether it can be replaced, or the window closed, with nothing lost. A screen that says no asks the player, and if
     * they agree runs {@code retry} and then says yes.
     */
    public boolean mayLeave(Runnable retry) {
        return true;
    }

    /** It has been replaced: stop timers, and save. */
    public void left() {}

    /** The player has gone to another window, or to a dialog. */
    public void focusLost() {}

    /** The keys that work now, besides those of the key buttons in sight. The first that fits a key press is used. */
    public List<KeyBinding> keys() {
        return List.of();
    }

    /** The words of the game whose rules the help should show. */
    public Optional<Words> rules() {
        return Optional.empty();
    }

    /** Whether the navigation should get out of the way. */
    public boolean hidesNavigation() {
        return false;
    }

    /** Whether it fits its own text to the window, and so is left alone by the text size setting. */
    public boolean scalesItself() {
        return hidesNavigation();
    }
}
