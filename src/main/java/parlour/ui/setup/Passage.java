package parlour.ui.setup;

import parlour.ui.Screen;

/** The way between a game's lobby and any further screen of its own, such as an editor. */
public interface Passage {
    /** Shows the screen in the game's place and colours. */
    void show(Screen screen);

    void backToLobby();
}
