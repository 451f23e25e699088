package parlour.ui;

import parlour.core.Player;

/** A place in the window that joins the games: games night, the rivals or the daily challenge. */
public interface Activity {
    /** Its name in {@code parlour open}, in the words' {@code place.ID} and in the styles' {@code icon-ID}. */
    String id();

    void open();

    /** What is waiting there for this person, in a line for Home. It blocks, so it is asked from a task. */
    String waitingFor(Player person);
}
