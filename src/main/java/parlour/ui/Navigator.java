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

    /** The history, with every match. */
    void history();

    /** The history, with one match's rounds. */
    void showMatch(String game, String matchId);

    /** Watches a stored match from the start of a round, counted from 1. */
    void replay(String matchId, int round);

    /** The same, but waiting at the start of that round. Leaving it shows that match in the history. */
    void replayPaused(String matchId, int round);

    /** The one way to put a match on the screen. */
    void play(Match<?, ?, ?> match, MatchOwner owner);

    /** Shows a further screen of a game's own, such as an editor. */
    void show(String game, Screen screen);

    /**
     * Loads something, and goes on with it unless the player has moved on meanwhile. A match that comes too late is
     * closed.
     *
     * @param request says what is wanted. Asking again while it loads, as a double click does, changes nothing.
     */
    <T> void whenLoaded(String request, Supplier<CompletableFuture<T>> load, Consumer<T> goOn);
}
