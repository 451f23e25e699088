package parlour.ui;

import parlour.core.MatchPlan;

/** Moves between screens. */
public interface Navigator {
    void home();

    /** The history, narrowed to one match. */
    void rounds(String game, String matchId);

    /** The history, just as it was left. */
    void backToHistory();

    /** Watches a stored match from the start of a round, counted from 1. */
    void replay(String game, String matchId, int round);

    /** Starts a stored match's setup on a fresh seed. */
    void playAgain(String game, String matchId);

    /** Starts a match of any game. */
    void start(MatchPlan<?, ?, ?> plan);

    /** Shows a screen and marks its place in the navigation: a game's id, for instance. */
    void show(String place, Screen screen);
}
