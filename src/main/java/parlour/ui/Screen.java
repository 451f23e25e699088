package parlour.ui;

import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;

/** Whatever fills the window beside the navigation. The shell calls these hooks, on the FX thread. */
public abstract class Screen extends StackPane {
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

    /**
     * A key went down without Ctrl, Alt or Meta. Repeats of a key that was used are swallowed.
     *
     * @return whether the screen used it; an unused Esc goes Home
     */
    public boolean keyPressed(KeyCode key) {
        return false;
    }

    /** As {@link #keyPressed}, while the screen shows a replay: a key that the transport had no use for. */
    public boolean keyPressedInReplay(KeyCode key) {
        return false;
    }

    public void keyReleased(KeyCode key) {}

    /** The window lost the keyboard, so no release will come for keys that are down. */
    public void focusLost() {}

    /** Whether the navigation should get out of the way. */
    public boolean immersive() {
        return false;
    }

    /** Whether it fits its own text to the window, and so is left alone by the text size setting. */
    public boolean scalesItself() {
        return immersive();
    }

    /** Keys for F1 to list, besides those that the screen shows. */
    public List<KeyHint> moreKeys() {
        return List.of();
    }
}
