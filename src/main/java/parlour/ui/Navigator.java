package parlour.ui;

/** Moves between screens. */
public interface Navigator {
    void home();

    /** The history, narrowed to one match. */
    void rounds(String game, String matchId);

    /** Shows a screen and marks its place in the navigation: a game's id, for instance. */
    void show(String place, Screen screen);
}
