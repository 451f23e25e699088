package parlour.ui;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import parlour.match.Match;

/** Moves between screens. */
public interface Navigator {
    void home();

    void lobby(String game);

    void settings();

    /** An {@link Activity}, by its id. */
    void open(String activity);

    /** The history, with every match. */
    void history();

    /** The history, with one match's rounds. */
    void showMatch(String game, String matchId);

    /** Watches a stored match from the start of a round, counted from 1. */
    void replay(String matchId, int round);

    /** The same, for a screen that wants the player back afterwards. */
    void replay(String matchId, int round, Runnable goBack);

    /** The same, but waiting at the start of that round. */
    void replayPaused(String matchId, int round, Runnable goBack);

    /** The one way to put a match on the screen. */
    void play(Match<?, ?, ?> match, MatchOwner owner);

    /** Shows an activity's screen, or a further one of a game's, such as an editor. The place is the id of either. */
    void show(String place, Screen screen);

    /**
     * Loads something, and goes on with it unless the player has moved on meanwhile. A match that comes too late is
     * closed.
     *
     * @param request says what is wanted. Asking again while it loads, as a double click does, changes nothing.
     */
    <T> void whenLoaded(String request, Supplier<CompletableFuture<T>> load, Consumer<T> goOn);
}
